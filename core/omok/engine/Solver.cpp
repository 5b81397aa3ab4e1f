#include "core/omok/engine/Solver.h"

#include "core/omok/engine/Engine.h"
#include "core/omok/engine/ProofSearch.h"

#include <algorithm>

namespace core::omok::engine {
namespace {

/// Short wins are found in their shortest form within this, before the main search takes over.
constexpr std::int64_t kShortWinNodes = 30'000;
/// For finding each move of a proved win again; nearly all come straight from the table.
constexpr std::int64_t kReplayNodes = 2'000'000;
constexpr std::int64_t kDefenceNodes = 20'000;

Solution quickWin(const Game& game, const common::StopFlag& stop)
{
    return shortestWin(game, {{0, kShortWinNodes}}, stop);
}

AnalysisRequest proofRequest(const Limits& limits)
{
    AnalysisRequest request{limits};
    request.strategy.exhaustive = true;
    return request;
}

/// Plays out a win that `engine` has proved to begin with `first`. Empty if it is stopped.
std::vector<Point> playOut(Engine& engine, Game game, Point first, const common::StopFlag& stop)
{
    std::vector<Point> line;
    for (Point move = first;;) {
        game.play(move);
        line.push_back(move);
        if (game.isOver())
            return game.outcome().ending == Ending::Five ? line : std::vector<Point>{};

        const Analysis defence = engine.analyse(game, proofRequest({0, kDefenceNodes}), stop);
        line.push_back(defence.lines.empty() ? kPass : defence.lines.front().moves.front());
        game.play(line.back());

        const Analysis attack = engine.analyse(game, proofRequest({0, kReplayNodes}), stop);
        if (attack.lines.empty() || !attack.lines.front().score.isWin())
            return {};
        move = attack.lines.front().moves.front();
    }
}

/// The same position in a game that only a five can end.
Game playedToTheFive(const Game& game)
{
    if (!game.options().quickFinish)
        return game;
    return Game({game.board().size(), game.rule()},
                Setup::fromBoard(game.board(), game.sideToMove()));
}

} // namespace

Solution shortestWin(const Game& game, const SolveRequest& request, const common::StopFlag& stop)
{
    if (game.isOver())
        return {Verdict::NoWin, {}};
    return ProofSearch(game, sideOf(game.sideToMove()), request, stop).solve();
}

Solution longestDefence(const Game& game, const SolveRequest& request, const common::StopFlag& stop)
{
    const Stone attacker = opponent(game.sideToMove());
    if (game.isOver() && game.outcome().ending != Ending::Quick)
        return {game.outcome().winner == attacker ? Verdict::Win : Verdict::NoWin, {}};
    return ProofSearch(game, sideOf(attacker), request, stop).solve();
}

Solution findWin(const Game& game, const Limits& limits, const common::StopFlag& stop)
{
    if (game.isOver())
        return {};
    const Budget clock(limits, stop);
    if (Solution solution = quickWin(game, stop); solution.isWin())
        return solution;

    Engine engine;
    Limits left = limits;
    if (limits.milliseconds > 0)
        left.milliseconds = std::max(limits.milliseconds - clock.elapsedMilliseconds(), 1);
    const Analysis analysis = engine.analyse(game, proofRequest(left), stop);
    Solution solution;
    solution.nodes = analysis.nodes;
    if (!analysis.lines.empty() && analysis.lines.front().score.isWin()) {
        solution.line =
            playOut(engine, playedToTheFive(game), analysis.lines.front().moves.front(), stop);
        solution.moves = static_cast<int>(solution.line.size() + 1) / 2;
        solution.verdict = solution.line.empty() ? Verdict::Unknown : Verdict::Win;
    }
    return solution;
}

} // namespace core::omok::engine
