#include "core/puzzle/solver/Review.h"

#include "core/puzzle/solver/Route.h"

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

/// A route from one end of a stretch, and the stretch itself, make a route from its other end.
/// `routes` has one entry for the start of each stretch and one for the goal.
void shareRoutes(std::vector<Route>& routes, const std::vector<Review::Stretch>& stretches,
                 const Moves& played)
{
    for (std::size_t index = stretches.size(); index-- > 0;) {
        Route route = routes[index + 1];
        for (int move = stretches[index].end; move-- > stretches[index].begin;)
            route.follow(opposite(played[move]));
        routes[index].offer({route.moves()});
    }
    for (std::size_t index = 0; index < stretches.size(); ++index) {
        Route route = routes[index];
        for (int move = stretches[index].begin; move < stretches[index].end; ++move)
            route.follow(played[move]);
        routes[index + 1].offer({route.moves()});
    }
}

} // namespace

std::optional<Review> review(const Game& game, PatternLibrary& library,
                             const ReviewOptions& options)
{
    Review result;
    result.stretches = stretchesOf(game.moveCount());
    const std::size_t count = result.stretches.size();
    std::vector<Route> routes(count + 1);
    routes.back().offer({});
    for (std::size_t index = 0; index < count; ++index) {
        SolveOptions search{std::nullopt, options.stop};
        // The first board gives the headline figure, so it gets a quarter of the time.
        if (game.start().size().cells() > kMaxOptimalCells)
            search.time = index == 0 ? options.time / 4 : options.time * 3 / 4 / kMaxStretches;
        const Solution solution =
            solve(game.boardAfter(result.stretches[index].begin), library, search);
        if (options.stop.stopRequested())
            return std::nullopt;
        routes[index].offer(solution);
        if (index == 0)
            result.shortest = solution;
        if (options.onProgress)
            options.onProgress(static_cast<double>(index + 1) / static_cast<double>(count));
    }

    shareRoutes(routes, result.stretches, game.moves());
    for (std::size_t index = 0; index < count; ++index) {
        Review::Stretch& stretch = result.stretches[index];
        const int gained = routes[index].length() - routes[index + 1].length();
        stretch.wasted = stretch.end - stretch.begin - gained;
    }
    result.shortest.moves = routes.front().moves();
    return result;
}

} // namespace core::puzzle
