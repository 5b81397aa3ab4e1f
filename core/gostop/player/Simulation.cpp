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

double utility(Result result, const Position& position, double winWorth)
{
    constexpr double kDampedBeyond = 6;
    const double points = static_cast<double>(result.net) / stakeOf(position);
    return points / (1 + std::abs(points) / kDampedBeyond) + winWorth * result.outcome;
}

Move simulatedMove(const Position& position, CardSet hand)
{
    return heuristicMove(position, hand, position.rules.isMatgo() ? kMatgoWeights : kGoStopWeights);
}

Result rollOut(Deal deal, Move move)
{
    const int seat = deal.position.mover;
    play(deal, move);
    while (!deal.position.isOver())
        play(deal, simulatedMove(deal.position, deal.moverHand()));
    return resultFor(deal.position, seat);
}

} // namespace core::gostop
