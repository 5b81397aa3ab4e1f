#include "core/gostop/player/Advice.h"

#include "core/gostop/player/Sampler.h"
#include "core/gostop/player/Simulation.h"
#include "core/gostop/player/Tally.h"

#include <algorithm>
#include <cassert>

namespace core::gostop {

namespace {

struct Trial {
    Move move;
    Tally points{};
    Tally wins{};
    /// The net points of each sample, kept to compare moves deal by deal.
    std::vector<Points> nets{};
};

std::vector<Trial> runTrials(const SeatView& view, std::uint64_t seed, int rollouts,
                             const common::StopFlag& stop)
{
    std::vector<Trial> trials;
    for (const Move move : view.legalMoves())
        trials.push_back({move});
    common::Random random(seed);
    Sampler sampler(view);
    int samplesLeft = rollouts / static_cast<int>(trials.size());
    do {
        const Deal deal = sampler.imagine(random);
        for (Trial& trial : trials) {
            const Result result = rollOut(deal, trial.move);
            trial.points.add(static_cast<double>(result.net));
            trial.wins.add(result.outcome > 0 ? 1 : 0);
            trial.nets.push_back(result.net);
        }
    } while (--samplesLeft > 0 && !stop.stopRequested());
    return trials;
}

double errorOfGap(const Trial& first, const Trial& second)
{
    Tally gap;
    for (std::size_t sample = 0; sample < first.nets.size(); ++sample)
        gap.add(static_cast<double>(first.nets[sample] - second.nets[sample]));
    return gap.error();
}

} // namespace

const Prospect& Advice::prospectOf(Move move) const
{
    const auto found = std::find_if(prospects.begin(), prospects.end(), [&](const Prospect& each) {
        return each.move.action == move.action &&
               (each.move.card == move.card || areTwins(each.move.card, move.card));
    });
    assert(found != prospects.end());
    return *found;
}

Advice advise(const SeatView& view, std::uint64_t seed, const common::StopFlag& stop, int rollouts)
{
    std::vector<Trial> trials = runTrials(view, seed, rollouts, stop);
    std::stable_sort(trials.begin(), trials.end(), [](const Trial& a, const Trial& b) {
        return a.points.mean() > b.points.mean();
    });
    Advice advice;
    for (const Trial& trial : trials) {
        advice.prospects.push_back({.move = trial.move,
                                    .expectedPoints = trial.points.mean(),
                                    .winChance = trial.wins.mean(),
                                    .gapError = errorOfGap(trials.front(), trial)});
    }
    advice.reason = reasonFor(view, advice.best());
    return advice;
}

} // namespace core::gostop
