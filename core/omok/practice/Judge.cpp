#include "core/omok/practice/Judge.h"

#include "core/omok/engine/Engine.h"
#include "core/omok/engine/Solver.h"

namespace core::omok::practice {
namespace {

constexpr engine::Limits kJudgeLimits{0, 600'000, 0};

/// The full search also tries quiet moves, which the threat solver leaves out.
engine::Line bestLine(const Game& game, const common::StopFlag& stop)
{
    engine::Engine searcher;
    const engine::Analysis analysis = searcher.analyse(game, {kJudgeLimits}, stop);
    return analysis.lines.empty() ? engine::Line{{kPass}, {}} : analysis.lines.front();
}

} // namespace

Judgement judgeLastMove(const Game& game, const common::StopFlag& stop)
{
    if (game.isOver())
        return {game.outcome().winner == opponent(game.sideToMove()), 0, kPass};

    const engine::Solution proof = engine::longestDefence(game, {kJudgeLimits}, stop);
    if (proof.isWin())
        return {true, proof.moves, proof.line.front()};
    const engine::Line line = bestLine(game, stop);
    return {line.score.isLoss(), line.score.isLoss() ? line.score.moves() : 0, line.moves.front()};
}

std::vector<Point> winningLine(const Game& game, const common::StopFlag& stop)
{
    const engine::Solution proof = engine::shortestWin(game, {kJudgeLimits}, stop);
    if (proof.isWin())
        return proof.line;
    const engine::Line line = bestLine(game, stop);
    return line.score.isWin() ? line.moves : std::vector<Point>{};
}

} // namespace core::omok::practice
