#pragma once

#include "core/common/GameStore.h"
#include "core/common/Resume.h"
#include "ui/baseball/Core.h"
#include "ui/kit/JobRunner.h"

#include <QElapsedTimer>
#include <QTimer>

namespace ui::baseball {

/// What counting the candidates has shown so far. It arrives shortly after each move.
struct Census {
    /// Candidates left after each inning of the game's main sheet.
    std::vector<int> left;
    /// Set once a contradiction has been examined; see suspectInnings().
    std::optional<std::vector<int>> suspects;
};

/// Owns the game being played: stores every move, plays the computer's, and runs the coach.
class Controller : public QObject {
    Q_OBJECT

public:
    explicit Controller(core::common::GameStore& store, QObject* parent = nullptr);

    const Game& game() const { return m_game; }
    const Memo& memo() const { return m_memo; }
    const Census& census() const { return m_census; }
    /// Whether the player has made a move in a game that is not over.
    bool isUnderWay() const;

    /// Takes up the last unfinished game of `mode`, or of any.
    core::common::Resumed resume(std::optional<Mode> mode);
    /// A game under way stays stored. The new one is stored from the player's first action.
    void start(const Options& options, std::uint64_t seed);
    /// Leaves the game for good. If it is under way, that counts as giving up.
    void abandon();
    void save();

    Refusal play(const Move& move);
    void setMemo(const Memo& memo);
    /// Only on the player's turn to guess. Marks the game as assisted.
    void requestHint();
    /// Cuts short the pause before the computer's guess.
    void hurry();

signals:
    /// Another game has been started or resumed.
    void replaced();
    void moved(const core::baseball::Move& move);
    void counted();
    void memoChanged();
    void hintFound(const core::baseball::Hint& hint);

private:
    void replace(const Game& game, const core::common::SavedGame& saved);
    void startThinking();
    void askComputer();
    void takeCensus();

    core::common::GameStore& m_store;
    Game m_game{{}, 0};
    core::common::SavedGame m_saved;
    Memo m_memo;
    Census m_census;
    QElapsedTimer m_sinceSave;
    QTimer m_pause;
    kit::JobRunner m_guesser;
    kit::JobRunner m_counter;
    kit::JobRunner m_coach;
};

} // namespace ui::baseball
