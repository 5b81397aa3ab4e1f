#include "ui/puzzle/Playback.h"

#include <algorithm>
#include <utility>

namespace ui::puzzle {

Playback::Playback(QObject* parent) : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, [this] { goTo(m_step + 1); });
}

void Playback::open(const Board& board, const Moves& moves, bool optimal)
{
    m_solution = Game(board);
    m_solution.play(moves);
    m_optimal = optimal;
    m_step = 0;
    setPlaying(true);
}

void Playback::close()
{
    if (!isOpen())
        return;
    m_solution = Game();
    m_step = 0;
    emit closed();
    setPlaying(false);
}

Moves Playback::movesShown() const
{
    return {m_solution.moves().begin(), m_solution.moves().begin() + m_step};
}

void Playback::setPlaying(bool playing)
{
    if (playing && isOpen()) {
        m_step = m_step == length() ? 0 : m_step;
        m_timer.start();
    } else {
        m_timer.stop();
    }
    emit changed();
}

void Playback::stepBy(int steps)
{
    m_timer.stop();
    goTo(std::clamp(m_step + steps, 0, length()));
}

void Playback::setMovesPerSecond(int rate)
{
    m_timer.setInterval(1000 / rate);
}

void Playback::goTo(int step)
{
    if (step == length())
        m_timer.stop();
    if (std::exchange(m_step, step) != step)
        emit stepped();
    emit changed();
}

} // namespace ui::puzzle
