#include "core/puzzle/solver/Review.h"

#include "core/puzzle/solver/Solver.h"

#include <algorithm>

namespace core::puzzle {
namespace {

constexpr int kMaxStretches = 16;

std::vector<Review::Stretch> stretchesOf(int moveCount)
{
    const int length = (moveCount + kMaxStretches - 1) / kMaxStretches;
    std::vector<Review::Stretch> stretches;
    for (int begin = 0; begin < moveCount; begin += length)
        stretches.push_back({begin, std::min(begin + length, moveCount), 0});
    return stretches;
}

/// A board's distance from the goal exceeds another's by no more than the moves between them.
/// `distances` has one entry for the start of each stretch and one for the goal.
void tighten(std::vector<int>& distances, const std::vector<Review::Stretch>& stretches)
{
    const auto limit = [&](std::size_t target, std::size_t source) {
        const Review::Stretch& between = stretches[std::min(target, source)];
        distances[target] =
            std::min(distances[target], distances[source] + between.end - between.begin);
    };
    for (std::size_t index = stretches.size(); index > 0; --index)
        limit(index - 1, index);
    for (std::size_t index = 0; index < stretches.size(); ++index)
        limit(index + 1, index);
}

} // namespace

std::optional<Review> review(const Game& game, PatternLibrary& library,
                             const ReviewOptions& options)
{
    Review result;
    result.stretches = stretchesOf(game.moveCount());
    const std::size_t count = result.stretches.size();
    std::vector<int> distances(count + 1);
    int lowerBound = 0;
    for (std::size_t index = 0; index < count; ++index) {
        SolveOptions search{std::nullopt, options.stop};
        // The first board gives the headline figure, so it gets a quarter of the time.
        if (game.start().size().cells() > kMaxOptimalCells)
            search.time = index == 0 ? options.time / 4 : options.time * 3 / 4 / kMaxStretches;
        const Solution solution =
            solve(game.boardAfter(result.stretches[index].begin), library, search);
        if (options.stop.stopRequested())
            return std::nullopt;
        distances[index] = solution.length();
        lowerBound = index == 0 ? solution.lowerBound : lowerBound;
        if (options.onProgress)
            options.onProgress(static_cast<double>(index + 1) / static_cast<double>(count));
    }

    tighten(distances, result.stretches);
    for (std::size_t index = 0; index < count; ++index) {
        Review::Stretch& stretch = result.stretches[index];
        stretch.wasted = stretch.end - stretch.begin - (distances[index] - distances[index + 1]);
    }
    result.shortest = distances.front();
    result.optimal = lowerBound >= result.shortest;
    return result;
}

} // namespace core::puzzle
