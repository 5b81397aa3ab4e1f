#include "core/gostop/player/Simulation.h"

#include "core/gostop/Referee.h"
#include "core/gostop/player/Heuristic.h"
#include "core/gostop/player/Tuned.h"

#include <cmath>

namespace core::gostop {

Result resultFor(const Position& position, int seat)
{
    Result result{.net = settle(position).net[seat]};
    if (position.winner != kNobody)
        result.outcome = position.winner == seat ? 1 : -1;
    return result;
}

int stakeOf(const Position& position)
{
    return position.rules.threshold() * position.rules.carry(position.draws);
}

double utility(Result result, const Position& position)
{
    constexpr double kWinWorth = 3;
    constexpr double kDampedBeyond = 6;
    const double points = static_cast<double>(result.net) / stakeOf(position);
    return points / (1 + std::abs(points) / kDampedBeyond) + kWinWorth * result.outcome;
}

Result rollOut(Deal deal, Move move)
{
    const int seat = deal.position.mover;
    const Weights& weights = deal.position.rules.isMatgo() ? kMatgoWeights : kGoStopWeights;
    play(deal, move);
    while (!deal.position.isOver())
        play(deal, heuristicMove(deal.position, deal.moverHand(), weights));
    return resultFor(deal.position, seat);
}

} // namespace core::gostop
