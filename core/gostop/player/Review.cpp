#include "core/gostop/player/Review.h"

#include "core/gostop/Referee.h"
#include "core/gostop/player/Simulation.h"

#include <algorithm>

namespace core::gostop {

std::vector<int> decisionsOf(const Game& game, int seat)
{
    std::vector<int> indexes;
    Deal deal = game.dealAfter(0);
    int index = 0;
    for (const Move move : game.moves()) {
        if (deal.position.mover == seat && deal.legalMoves().size() > 1)
            indexes.push_back(index);
        play(deal, move);
        ++index;
    }
    return indexes;
}

Verdict judgeDecision(const Game& game, int moveIndex, const common::StopFlag& stop, int rollouts)
{
    constexpr double kLeastStandardErrors = 3;
    constexpr double kLeastShareOfStake = 0.2;

    const auto index = static_cast<std::size_t>(moveIndex);
    const SeatView view = viewOfMover(game.dealAfter(moveIndex));
    Verdict verdict;
    verdict.moveIndex = moveIndex;
    verdict.advice = advise(view, common::mixSeed(~game.setup().seed, index), stop, rollouts);
    verdict.played = verdict.advice.prospectOf(game.moves().at(index));
    verdict.costly = verdict.cost() >= kLeastShareOfStake * stakeOf(view.position) &&
                     verdict.cost() >= kLeastStandardErrors * verdict.played.gapError;
    return verdict;
}

std::vector<Verdict> costliest(std::vector<Verdict> verdicts, std::size_t most)
{
    std::erase_if(verdicts, [](const Verdict& verdict) { return !verdict.costly; });
    std::stable_sort(verdicts.begin(), verdicts.end(),
                     [](const Verdict& a, const Verdict& b) { return a.cost() > b.cost(); });
    verdicts.resize(std::min(most, verdicts.size()));
    return verdicts;
}

} // namespace core::gostop
