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
/// The sixteenths of the time left that each search may take.
constexpr int kShortWinShare = 2;
constexpr int kAttackShare = 16;
constexpr int kDefenceShare = 1;
/// A search fills about this much table in a millisecond, and clearing more only takes time.
constexpr std::size_t kProofBytesPerMillisecond = std::size_t{32} << 10U;

/// The searches that find a win and play it out, all within one time limit.
class WinFinder {
public:
    WinFinder(const Limits& limits, const common::StopFlag& stop)
        : m_limits(limits), m_stop(stop), m_clock(limits, stop)
    {
    }

    Solution find(const Game& game)
    {
        Solution solution =
            shortestWin(game, {withinTime({0, kShortWinNodes}, kShortWinShare)}, m_stop);
        if (solution.isWin())
            return solution;
        m_nodes = solution.nodes;
        const auto filled =
            static_cast<std::size_t>(m_limits.milliseconds) * kProofBytesPerMillisecond;
        Engine engine(filled > 0 ? std::min(filled, Engine::kDefaultMemory)
                                 : Engine::kDefaultMemory);
        solution.line = playOut(engine, game);
        solution.moves = static_cast<int>(solution.line.size() + 1) / 2;
        solution.verdict = solution.line.empty() ? Verdict::Unknown : Verdict::Win;
        solution.nodes = m_nodes;
        return solution;
    }

private:
    /// Empty unless the win is proved, and followed to the five in time.
    std::vector<Point> playOut(Engine& engine, Game game)
    {
        std::vector<Point> line;
        for (Limits limits = m_limits; !isOutOfTime(); limits = {0, kReplayNodes}) {
            const Line attack = bestLine(engine, game, withinTime(limits, kAttackShare));
            if (!attack.score.isWin())
                break;
            line.push_back(attack.moves.front());
            game.play(line.back());
            if (game.isOver())
                return game.outcome().ending == Ending::Five ? line : std::vector<Point>{};
            const Limits defence = withinTime({0, kDefenceNodes}, kDefenceShare);
            line.push_back(bestLine(engine, game, defence).moves.front());
            game.play(line.back());
        }
        return {};
    }

    Line bestLine(Engine& engine, const Game& game, const Limits& limits)
    {
        AnalysisRequest request{limits};
        request.strategy = kProofStrategy;
        request.leastDepth = 0;
        const Analysis analysis = engine.analyse(game, request, m_stop);
        m_nodes += analysis.nodes;
        return analysis.lines.empty() ? Line{{kPass}, {}} : analysis.lines.front();
    }

    bool isOutOfTime() const
    {
        return m_limits.milliseconds > 0 && m_clock.elapsedMilliseconds() >= m_limits.milliseconds;
    }

    Limits withinTime(Limits limits, int share) const
    {
        if (m_limits.milliseconds > 0) {
            const int left = m_limits.milliseconds - m_clock.elapsedMilliseconds();
            limits.milliseconds = std::max(static_cast<int>(std::int64_t{left} * share / 16), 1);
        }
        return limits;
    }

    Limits m_limits;
    common::StopFlag m_stop;
    Budget m_clock;
    std::int64_t m_nodes = 0;
};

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
    return game.isOver() ? Solution{} : WinFinder(limits, stop).find(playedToTheFive(game));
}

} // namespace core::omok::engine
