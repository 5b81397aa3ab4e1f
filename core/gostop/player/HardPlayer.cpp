#include "core/gostop/player/HardPlayer.h"

#include "core/gostop/player/Sampler.h"
#include "core/gostop/player/Simulation.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace core::gostop {

namespace {

/// In stakes. More wins more deals, but stops so early that it gains fewer points.
constexpr double kWinWorth = 2.5;

/// The utility credited to the move that rules of thumb prefer. It acts as a prior: sampling noise
/// seldom overcomes it, and a real advantage soon does.
constexpr double kHeadStart = 40;

struct Contender {
    Move move;
    double totalUtility = 0;
};

} // namespace

SearchResult searchMove(const SeatView& view, std::uint64_t seed, int rollouts,
                        const common::StopFlag& stop)
{
    std::vector<Contender> contenders;
    const Move usual = simulatedMove(view.position, view.hand);
    for (const Move move : view.legalMoves())
        contenders.push_back({move, move == usual ? kHeadStart : 0});

    common::Random random(seed);
    Sampler sampler(view);
    const auto rounds = static_cast<int>(std::bit_width(contenders.size() - 1));
    int played = 0;
    while (contenders.size() > 1) {
        const auto count = static_cast<int>(contenders.size());
        const int samples = std::max(1, rollouts / (rounds * count));
        for (int sample = 0; sample < samples && !stop.stopRequested(); ++sample) {
            const Deal deal = sampler.imagine(random);
            for (Contender& contender : contenders) {
                const Result result = rollOut(deal, contender.move);
                contender.totalUtility += utility(result, view.position, kWinWorth);
            }
            played += count;
        }
        std::stable_sort(
            contenders.begin(), contenders.end(),
            [](const Contender& a, const Contender& b) { return a.totalUtility > b.totalUtility; });
        contenders.resize((contenders.size() + 1) / 2);
    }
    return {contenders.front().move, played};
}

} // namespace core::gostop
