#include "core/gostop/player/Simulation.h"

#include "core/gostop/Referee.h"
#include "core/gostop/player/Heuristic.h"

#include <cmath>

namespace core::gostop {

Result resultFor(const Position& position, int seat)
{
    Result result{.net = settle(position).net[seat]};
    if (position.winner != kNobody)
        result.outcome = position.winner == seat ? 1 : -1;
    return result;
}

double utility(Result result, const Position& position)
{
    constexpr double kWinWorth = 1;
    constexpr double kDampedBeyond = 10;
    // In units of the least that a loser can pay, so that both games and any carry play alike.
    const int unit = position.rules.threshold() * position.rules.carry(position.draws);
    const double points = static_cast<double>(result.net) / unit;
    return points / (1 + std::abs(points) / kDampedBeyond) + kWinWorth * result.outcome;
}

Result rollOut(Deal deal, Move move)
{
    const int seat = deal.position.mover;
    play(deal, move);
    while (!deal.position.isOver())
        play(deal, heuristicMove(deal.position, deal.moverHand(), kNormalWeights));
    return resultFor(deal.position, seat);
}

} // namespace core::gostop
