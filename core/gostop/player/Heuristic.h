#pragma once

#include "core/gostop/Move.h"
#include "core/gostop/Position.h"
#include "core/gostop/player/Weights.h"

namespace core::gostop {

/// `hand` must hold a card of the month. `hidden` is every card that is neither face up nor in it.
MonthState monthState(const Position& position, CardSet hand, CardSet hidden, int month);

/// The score that a good turn or two could bring `seat` to, judged by the open position.
int reachableScore(const Position& position, int seat);

/// The move that rules of thumb choose for the player to move, who holds `hand`. It looks nothing
/// ahead and is fast enough to play out simulated deals. The deal must not be over.
Move heuristicMove(const Position& position, CardSet hand, const Weights& weights);

} // namespace core::gostop
