#pragma once

#include "core/common/StopFlag.h"
#include "core/omok/practice/Problem.h"

#include <vector>

namespace core::omok::practice {

/// The positions of `game` in which `player` had a short forced win and played a move that let it
/// go. A win that stayed on the board for several turns is listed once. A game with set-up stones
/// yields none.
std::vector<Problem> missedWins(const Game& game, Stone player, const common::StopFlag& stop = {});

} // namespace core::omok::practice
