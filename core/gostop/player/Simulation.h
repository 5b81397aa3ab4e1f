#pragma once

#include "core/gostop/Deal.h"
#include "core/gostop/Settlement.h"

namespace core::gostop {

/// How a deal ended for one seat.
struct Result {
    Points net = 0;
    /// 1 for a win, -1 for another player's win, 0 for a draw.
    int outcome = 0;
};

/// The deal must be over.
Result resultFor(const Position& position, int seat);

/// The least that a loser pays for a stop, which is the natural unit of a deal's points.
int stakeOf(const Position& position);

/// What the computer plays for: net points in stakes, with rare huge payments damped so that one
/// lucky sample cannot decide a move, plus `winWorth` for a win or minus it for a loss.
double utility(Result result, const Position& position, double winWorth);

/// How every seat plays in a simulated deal.
Move simulatedMove(const Position& position, CardSet hand);

/// Makes `move` in a copy of the deal and plays that to its end, each seat by rules of thumb that
/// see only its own hand. Gives the result for the player who made the move.
Result rollOut(Deal deal, Move move);

} // namespace core::gostop
