#pragma once

#include "ui/puzzle/Types.h"

#include <QObject>
#include <QTimer>

namespace ui::puzzle {

/// A solution being shown on a copy of the board; the player's own game is left as it is.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    /// Starts playing `moves`, which must solve `board`.
    void open(const Board& board, const Moves& moves, bool optimal);
    void close();
    bool isOpen() const { return !m_solution.moves().empty(); }

    bool isOptimal() const { return m_optimal; }
    int length() const { return m_solution.moveCount(); }
    int step() const { return m_step; }
    Board board() const { return m_solution.boardAfter(m_step); }
    Moves movesShown() const;

    bool isPlaying() const { return m_timer.isActive(); }
    /// At the end, playing starts again from the beginning.
    void setPlaying(bool playing);
    /// Also pauses.
    void stepBy(int steps);
    void setMovesPerSecond(int rate);
    int intervalMs() const { return m_timer.interval(); }

signals:
    void stepped();
    void closed();
    /// Follows each of the above, and any other change.
    void changed();

private:
    void goTo(int step);

    Game m_solution;
    int m_step = 0;
    bool m_optimal = false;
    QTimer m_timer;
};

} // namespace ui::puzzle
