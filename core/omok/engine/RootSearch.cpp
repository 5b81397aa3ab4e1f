#include "core/omok/engine/RootSearch.h"

#include <algorithm>

namespace core::omok::engine {
namespace {

constexpr int kDeepest = 80;
constexpr int kShallowestAspiration = 4;
/// How many more depths look for a faster win, or a slower loss, once the game is decided.
constexpr int kDepthsAfterDecision = 4;
/// A search for a proof looks this much further for a faster win. The table often has one at hand.
constexpr int kNodesAfterProof = 1000;

} // namespace

RootSearch::RootSearch(const Game& game, const AnalysisRequest& request, TranspositionTable& table,
                       const common::StopFlag& stop)
    : m_request(request), m_budget(request.limits, stop), m_tree(game, request, table, m_budget)
{
    for (const MovePicker::Pick& pick : m_tree.orderMoves(allowedMoves(game)))
        m_moves.push_back({pick});
    m_lineCount =
        std::min(static_cast<std::size_t>(std::max(request.lineCount, 1)), m_moves.size());
}

CellSet RootSearch::allowedMoves(const Game& game)
{
    CellSet cells;
    if (game.isOver())
        return cells;
    if (!m_request.rootMoves.empty()) {
        for (const Point move : m_request.rootMoves) {
            if (move != kPass && game.check(move) == Refusal::None)
                cells.insert(cellOf(move));
        }
        cells &= m_tree.position().emptyCells();
    } else if (game.board().stoneCount() == 0 && m_request.deadPoints.empty()) {
        cells.insert(cellOf(game.board().centre()));
    } else {
        for (const Cell cell : sensibleMoves(m_tree.position()))
            cells.insert(cell);
    }
    return cells;
}

Analysis RootSearch::run(int firstDepth)
{
    if (m_moves.empty() || isDeadDraw(m_tree.position()))
        return report(0);

    const int limit = m_request.limits.depth;
    const int deepest = limit > 0 ? std::min(limit, kDeepest) : kDeepest;
    int finished = 0;
    for (int depth = firstDepth; depth <= deepest; ++depth) {
        m_budget.waiveLimits(depth <= m_request.leastDepth);
        for (std::size_t line = 0; line < m_lineCount && !m_budget.isSpent(); ++line)
            searchLine(line, depth);
        if (m_budget.isSpent())
            break;
        finished = depth;
        if (m_request.onProgress)
            m_request.onProgress(report(finished));
        if (isSettled(depth))
            break;
    }
    return report(finished);
}

void RootSearch::searchLine(std::size_t line, int depth)
{
    TreeSearch::Window window{-Score::kFive, Score::kFive};
    int margin = m_request.strategy.aspirationWindow;
    if (const int last = m_moves[line].value;
        depth >= kShallowestAspiration && !Score{last}.isDecided())
        window = {last - margin, last + margin};

    for (;;) {
        const int value = searchMoves(line, window, depth);
        if (m_budget.isSpent() || (value > window.alpha && value < window.beta))
            break;
        margin *= 2;
        if (value <= window.alpha)
            window.alpha = std::max(value - margin, -Score::kFive);
        else
            window.beta = std::min(value + margin, Score::kFive);
    }
}

int RootSearch::searchMoves(std::size_t line, TreeSearch::Window window, int depth)
{
    const auto first = m_moves.begin() + static_cast<std::ptrdiff_t>(line);
    int best = -Score::kFive;
    int order = 0;
    for (auto move = first; move != m_moves.end() && best < window.beta; ++move) {
        if (move->lost && move->value <= window.alpha) {
            best = std::max(best, move->value);
            continue;
        }
        int value = m_tree.searchRootMove(move->pick, order++, window, depth * kPly);
        if (m_budget.isSpent())
            break;
        // A proof stands even if a later search prunes it away.
        if (move->lost)
            value = std::min(value, move->value);
        else if (Score{move->value}.isWin())
            value = std::max(value, move->value);

        best = std::max(best, value);
        move->lost = Score{value}.isLoss() && value < window.beta;
        if (value > window.alpha || !Score{value}.isWin()) {
            move->value = value;
            move->score =
                value > window.alpha ? value : std::min(value, move->score.value_or(value));
        }
        if (value > window.alpha) {
            window.alpha = value;
            move->continuation = m_tree.continuation();
            std::rotate(first, move, move + 1);
            if (m_request.strategy.exhaustive && Score{value}.isWin())
                m_budget.endWithin(kNodesAfterProof);
        }
    }
    // If time runs out just after the favourite was refuted, any other move is better.
    std::stable_sort(first, m_moves.end(), [](const RootMove& a, const RootMove& b) {
        return b.lost && (!a.lost || a.value > b.value);
    });
    return best;
}

bool RootSearch::isSettled(int depth)
{
    const auto playable = std::count_if(m_moves.begin(), m_moves.end(),
                                        [](const RootMove& move) { return !move.lost; });
    if (m_request.hurryWhenForced && (m_moves.size() == 1 || playable == 1))
        return true;

    const auto shown = m_moves.begin() + static_cast<std::ptrdiff_t>(m_lineCount);
    if (!std::all_of(m_moves.begin(), shown,
                     [](const RootMove& move) { return Score{move.value}.isDecided(); }))
        return false;
    return m_request.strategy.exhaustive || ++m_decidedDepths > kDepthsAfterDecision ||
           depth >= Score{m_moves[m_lineCount - 1].value}.plies();
}

Analysis RootSearch::report(int depth) const
{
    Analysis analysis{{}, depth, m_budget.nodes(), m_budget.elapsedMilliseconds()};
    for (std::size_t index = 0; index < m_lineCount; ++index) {
        const RootMove& move = m_moves[index];
        Line line{{pointOf(move.pick.move)}, {move.score.value_or(0)}};
        for (const Cell cell : move.continuation)
            line.moves.push_back(pointOf(cell));
        analysis.lines.push_back(std::move(line));
    }
    std::stable_sort(analysis.lines.begin(), analysis.lines.end(),
                     [](const Line& a, const Line& b) { return a.score > b.score; });
    return analysis;
}

} // namespace core::omok::engine
