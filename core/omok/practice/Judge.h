#pragma once

#include "core/common/StopFlag.h"
#include "core/omok/Game.h"

#include <vector>

namespace core::omok::practice {

struct Judgement {
    /// The side that has just moved was proved to win by force, however long that takes.
    bool wins = false;
    /// For a win, the moves that it still needs against the longest defence.
    int movesLeft = 0;
    /// The longest defence, or the reply that escapes. kPass if there is nothing to play.
    Point reply = kPass;
};

/// Judges the last move of `game`. The search is bounded by nodes, so every computer agrees.
Judgement judgeLastMove(const Game& game, const common::StopFlag& stop = {});

/// A forced win for the side to move, from its next move on; empty if none is found.
std::vector<Point> winningLine(const Game& game, const common::StopFlag& stop = {});

} // namespace core::omok::practice
