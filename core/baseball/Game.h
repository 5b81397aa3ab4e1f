#pragma once

#include "core/baseball/Level.h"
#include "core/baseball/Move.h"
#include "core/baseball/Scoresheet.h"
#include "core/common/SavedGame.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace core::baseball {

enum class Mode {
    Solo,    ///< The player guesses.
    Reverse, ///< The computer guesses a secret that only the player knows, and the player answers.
    Duel,    ///< Each inning the player guesses, then the computer; the game gives the answers.
};

struct Options {
    Mode mode = Mode::Solo;
    Rules rules{};
    Level level = Level::Normal; ///< Of the duel. In reverse the computer always does its best.

    bool operator==(const Options&) const = default;
};

enum class Phase {
    ChooseSecret,
    PlayerGuess,
    ComputerGuess,
    PlayerAnswer,
    Contradiction, ///< No secret gives the player's answers; one must be corrected.
    Over,
};

/// A game in any mode: its options, its seed and the moves made so far.
class Game {
public:
    Game(const Options& options, std::uint64_t seed);

    const Options& options() const { return m_options; }
    const Rules& rules() const { return m_options.rules; }
    std::uint64_t seed() const { return m_seed; }
    const std::vector<Move>& moves() const { return m_moves; }

    /// A refused move changes nothing.
    Refusal play(const Move& move);

    /// The game as it was after `count` moves.
    Game after(int count) const;

    Phase phase() const;
    /// For the player. Giving up in reverse, where only the computer is tested, makes it void.
    common::Result result() const;
    bool gaveUp() const { return !m_moves.empty() && m_moves.back().kind == Move::Kind::GiveUp; }

    const Scoresheet& playerSheet() const { return m_playerSheet; }
    const Scoresheet& computerSheet() const { return m_computerSheet; }
    /// The computer's in reverse, otherwise the player's.
    const Scoresheet& mainSheet() const;

    /// What the player is looking for. Not to be shown before the end.
    const Code& hiddenSecret() const { return m_hiddenSecret; }
    /// What the computer is looking for in a duel.
    const std::optional<Code>& playerSecret() const { return m_playerSecret; }
    /// The computer's guess that waits for the player's answer.
    const std::optional<Code>& pendingGuess() const { return m_pendingGuess; }

private:
    Refusal check(const Move& move) const;
    void apply(const Move& move);
    void reviseComputerSheet();
    Phase duelPhase() const;
    common::Result duelResult() const;

    Options m_options;
    std::uint64_t m_seed = 0;
    std::vector<Move> m_moves;
    Code m_hiddenSecret;
    std::optional<Code> m_playerSecret;
    std::optional<Code> m_pendingGuess;
    Scoresheet m_playerSheet;
    Scoresheet m_computerSheet;
    bool m_contradicted = false;
};

} // namespace core::baseball
