#pragma once

#include "core/common/GameStore.h"
#include "core/common/Resume.h"
#include "ui/puzzle/Types.h"

#include <QElapsedTimer>
#include <QObject>

namespace ui::puzzle {

/// The game being played, its clock and its stored copy.
class Controller : public QObject {
    Q_OBJECT

public:
    explicit Controller(core::common::GameStore& store, QObject* parent = nullptr);

    const Game& game() const { return m_game; }
    const Board& board() const { return m_game.board(); }
    /// Helped, tried before or chosen by the player, so that it sets no record.
    bool isPractice() const { return m_record.assisted; }
    /// Whether giving the game up would lose any moves.
    bool isUnderWay() const { return m_game.moveCount() > 0 && !m_game.isOver(); }
    bool isPaused() const;
    bool isClockRunning() const { return m_clock.isValid(); }
    std::int64_t elapsedMs() const;

    /// Takes up the last unfinished game, if there is one that the rules accept.
    core::common::Resumed resume();
    /// Begins the game of a new record. An unfinished game is dropped, unless `keepOld` is set and
    /// it is under way.
    void start(const core::common::SavedGame& record, bool keepOld = false);
    /// Begins the same board again, as practice.
    void restart();

    /// Returns false if the moves are impossible, or the game is paused or over.
    bool play(const Moves& moves);
    bool undo();
    void setPaused(bool paused);
    /// The clock runs only while the player can see their board.
    void setInSight(bool inSight);
    void markAssisted();

signals:
    /// Another game has taken this one's place.
    void replaced();
    /// By a move or by undoing one.
    void slid(const core::puzzle::Moves& moves);
    /// Follows the last slid(), once the result is stored.
    void solved();
    /// Follows each of the above, and any other change.
    void changed();

private:
    void adopt(const core::common::SavedGame& record, const Game& game);
    void updateClock();
    void commit();

    core::common::GameStore& m_store;
    core::common::SavedGame m_record;
    Game m_game;
    /// Invalid while the clock is stopped.
    QElapsedTimer m_clock;
    std::int64_t m_msBeforeClock = 0;
    bool m_started = false;
    bool m_inSight = false;
};

} // namespace ui::puzzle
