#pragma once

#include "core/common/SavedGame.h"
#include "core/omok/Game.h"
#include "network/GameClock.h"
#include "network/TableOptions.h"

#include <QString>

#include <optional>

namespace network {

enum class Role { Host, Guest };

using core::common::Result;

struct Score {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    /// `2,1,0`.
    static std::optional<Score> parse(const QString& text);
    QString toText() const;

    void count(Result result);
    Score forOpponent() const { return {losses, wins, draws}; }
    bool operator==(const Score&) const = default;
};

/// One game between the two players.
struct Match {
    /// A new game on an empty board, with its clock stopped.
    Match(QString gameId, core::omok::Stone guest, const TableOptions& tableOptions);

    core::omok::Stone sideOf(Role role) const;
    Result guestResult() const;
    /// How many moves remain when `side` takes back its last stone, if it has played one.
    std::optional<int> takeBackLength(core::omok::Stone side) const;

    QString id;
    core::omok::Stone guestSide;
    TableOptions options;
    core::omok::Game game;
    GameClock clock;
    bool assisted = false; ///< This side's player used a hint or took a move back.
};

/// Everything that the two sides must agree on.
struct Table {
    TableOptions options; ///< Of the running game, or else of the next.
    Score guestScore;
    std::optional<Match> match; ///< The running game, or else the last.

    bool isPlaying() const { return match && !match->game.isOver(); }
};

} // namespace network
