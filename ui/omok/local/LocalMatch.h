#pragma once

#include "core/common/GameStore.h"
#include "core/omok/Game.h"
#include "core/omok/engine/Hint.h"
#include "ui/kit/JobRunner.h"

#include <QTimer>

#include <optional>

namespace ui::omok {

/// What a game is started with, and keeps until it ends.
struct MatchSettings {
    core::omok::Options options;
    /// The colour of the first player: against the computer, of the person.
    core::omok::Stone player = core::omok::Stone::Black;
    /// The computer's level and longest thought. Two players ignore both.
    int level = 1;
    int thinkingMs = 1000;

    friend bool operator==(const MatchSettings&, const MatchSettings&) = default;
};

/// Games at one computer, against it or between two people. Every change is committed to the store
/// before it is signalled.
class LocalMatch : public QObject {
    Q_OBJECT

public:
    /// Resumes the unfinished game of `mode`, which is kComputerMode or kTwoPlayerMode.
    LocalMatch(core::common::GameStore& store, std::string mode);

    const core::omok::Game& game() const { return m_game; }
    const MatchSettings& settings() const { return m_settings; }
    const core::common::SavedGame& saved() const { return m_saved; }

    bool againstComputer() const;
    bool hasStarted() const { return m_started; }
    /// The unfinished game in the store broke the rules. It is kept there as a void game.
    bool resumeFailed() const { return m_resumeFailed; }
    bool isRunning() const { return m_started && !m_game.isOver(); }
    bool isPersonsTurn() const;
    /// Whether a person has a move on the board: there is something to take back, or to lose.
    bool personHasMoved() const;
    bool isFindingHint() const { return m_hintJob.busy(); }

    /// The first player's colour in the next game: the winner of the last one takes White.
    core::omok::Stone nextColour() const;

    /// Replaces a running game in which no person has moved; any other stays in the store.
    void start(const MatchSettings& settings, std::uint64_t seed);
    /// Each of these does nothing when it is not a person's turn, or there is no game to act on.
    void play(core::omok::Point point);
    void requestHint();
    /// Goes back to before a person's last move.
    void undo();
    /// For the person, or between two people for the side to move.
    void resign();

signals:
    void changed();
    void moved();
    void refused(core::omok::Refusal refusal, core::omok::Point point);
    void hintFound(const core::omok::engine::Hint& hint);
    void ended();

private:
    bool resume(const core::common::SavedGame& saved);
    void apply(core::omok::Point move);
    void commit();
    void save();
    void takeTurn();
    void think();

    core::common::GameStore& m_store;
    std::string m_mode;
    MatchSettings m_settings;
    core::omok::Game m_game;
    core::common::SavedGame m_saved;
    bool m_started = false;
    bool m_resumeFailed = false;
    QTimer m_pause;
    kit::JobRunner m_moveJob;
    kit::JobRunner m_hintJob;
};

} // namespace ui::omok
