#include "core/omok/practice/Judge.h"

#include "core/omok/engine/Engine.h"
#include "core/omok/engine/Solver.h"

namespace core::omok::practice {
namespace {

constexpr engine::Limits kSolverLimits{0, 300'000, 0};
constexpr engine::Limits kSearchLimits{0, 200'000, 0};

/// The full search also tries quiet moves, which the threat solver leaves out.
engine::Line bestLine(const Game& game, const common::StopFlag& stop)
{
    engine::AnalysisRequest request{kSearchLimits};
    request.strategy.exhaustive = true;
    const engine::Analysis analysis = engine::Engine().analyse(game, request, stop);
    return analysis.lines.empty() ? engine::Line{{kPass}, {}} : analysis.lines.front();
}

} // namespace

Judgement judgeLastMove(const Game& game, const common::StopFlag& stop)
{
    if (game.isOver())
        return {game.outcome().winner == opponent(game.sideToMove()), 0, kPass};

    const engine::Solution proof = engine::longestDefence(game, {kSolverLimits}, stop);
    if (proof.isWin())
        return {true, proof.moves, proof.line.front()};
    const engine::Line line = bestLine(game, stop);
    return {line.score.isLoss(), line.score.isLoss() ? line.score.moves() : 0, line.moves.front()};
}

std::vector<Point> winningLine(const Game& game, const common::StopFlag& stop)
{
    const engine::Solution proof = engine::shortestWin(game, {kSolverLimits}, stop);
    return proof.isWin() ? proof.line : engine::findWin(game, kSearchLimits, stop).line;
}

} // namespace core::omok::practice
