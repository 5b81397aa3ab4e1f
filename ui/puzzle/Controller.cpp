#include "ui/puzzle/Controller.h"

namespace ui::puzzle {

namespace {

constexpr auto kPausedDetail = "paused";

} // namespace

Controller::Controller(core::common::GameStore& store, QObject* parent)
    : QObject(parent), m_store(store)
{
}

bool Controller::isPaused() const
{
    return m_record.details.contains(kPausedDetail);
}

std::int64_t Controller::elapsedMs() const
{
    return isClockRunning() ? m_msBeforeClock + m_clock.elapsed() : m_record.durationMs;
}

core::common::Resumed Controller::resume()
{
    const auto takeUp = [this](const core::common::SavedGame& record) {
        const std::optional<Game> game = core::puzzle::restore(record);
        if (!game || game->isOver())
            return false;
        adopt(record, *game);
        return true;
    };
    return resumeUnfinished(m_store, core::puzzle::kGameKey, std::nullopt, takeUp);
}

void Controller::start(const core::common::SavedGame& record, bool keepOld)
{
    const Game game = core::puzzle::restore(record).value();
    if (keepOld && isUnderWay())
        commit();
    else if (m_record.id != 0 && !m_record.finished())
        m_store.discard(m_record);
    core::common::SavedGame saved = record;
    m_store.save(saved);
    adopt(saved, game);
}

void Controller::restart()
{
    if (!m_started)
        return;
    core::common::SavedGame again = core::puzzle::newRecord(board().size(), m_record.seed);
    again.options = m_record.options;
    again.assisted = true;
    start(again);
}

void Controller::adopt(const core::common::SavedGame& record, const Game& game)
{
    m_clock.invalidate();
    m_record = record;
    m_game = game;
    m_started = game.moveCount() > 0 || record.durationMs > 0;
    updateClock();
    emit replaced();
    emit changed();
}

bool Controller::play(const Moves& moves)
{
    if (isPaused() || !m_game.play(moves))
        return false;
    m_started = true;
    commit();
    emit slid(moves);
    if (m_game.isOver())
        emit solved();
    emit changed();
    return true;
}

bool Controller::undo()
{
    const Moves back = isPaused() ? Moves() : m_game.undo();
    if (back.empty())
        return false;
    commit();
    emit slid(back);
    emit changed();
    return true;
}

void Controller::setPaused(bool paused)
{
    if (paused == isPaused() || m_game.isOver())
        return;
    if (paused)
        m_record.details[kPausedDetail] = "1";
    else
        m_record.details.erase(kPausedDetail);
    commit();
    emit changed();
}

void Controller::setInSight(bool inSight)
{
    if (inSight == m_inSight)
        return;
    m_inSight = inSight;
    if (isClockRunning())
        commit();
    else
        updateClock();
    emit changed();
}

void Controller::markAssisted()
{
    if (m_record.assisted || m_game.isOver())
        return;
    m_record.assisted = true;
    commit();
    emit changed();
}

void Controller::updateClock()
{
    m_record.durationMs = elapsedMs();
    if (!m_started || !m_inSight || isPaused() || m_game.isOver()) {
        m_clock.invalidate();
    } else if (!isClockRunning()) {
        m_msBeforeClock = m_record.durationMs;
        m_clock.start();
    }
}

void Controller::commit()
{
    updateClock();
    core::puzzle::store(m_game, m_record);
    m_store.save(m_record);
}

} // namespace ui::puzzle
