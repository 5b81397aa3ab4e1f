#include "core/omok/engine/TreeSearch.h"

#include "core/common/Random.h"

#include <algorithm>
#include <cstdlib>

namespace core::omok::engine {
namespace {

/// For a position whose likely moves all lose, when the rest were not tried.
constexpr int kProbablyLost = -3000;
constexpr int kShallowestPass = 3 * kPly;
constexpr int kShallowestWithoutHashMove = 4 * kPly;
constexpr int kStaleDepth = 4 * kPly;
constexpr int kLargestLead = 200;
constexpr int kLargestDeficit = 400;

bool settles(const TranspositionTable::Entry& known, TreeSearch::Window window, int depth)
{
    const bool deepEnough = known.depth + TranspositionTable::kDepthStep > depth;
    const Score score{known.value};
    if (known.value >= window.beta)
        return known.isAtLeast() && (deepEnough || score.isWin());
    return known.isAtMost() && (deepEnough || score.isLoss());
}

} // namespace

TreeSearch::TreeSearch(const Game& game, const AnalysisRequest& request, TranspositionTable& table,
                       Budget& budget)
    : m_strategy(request.strategy), m_table(table), m_budget(budget),
      m_position(game, request.deadPoints),
      m_evaluator(m_position, m_strategy.network != nullptr ? *m_strategy.network
                                                            : Network::forRule(game.rule())),
      m_context{m_position, m_evaluator, m_history, m_strategy},
      m_rootCandidates(findCandidates(m_position)), m_lines(kMaxPly + 1)
{
}

std::vector<MovePicker::Pick> TreeSearch::orderMoves(const CellSet& moves)
{
    MovePicker picker(m_context, moves, m_table.find(m_position.hash(), 0).move);
    std::vector<MovePicker::Pick> picks;
    for (MovePicker::Pick pick = picker.next(); pick.move != kNoCell; pick = picker.next())
        picks.push_back(pick);
    return picks;
}

int TreeSearch::searchRootMove(MovePicker::Pick pick, int order, Window window, int depth)
{
    m_lines[1].clear();
    if ((m_position.threats(pick.move, m_position.sideToMove()) & threat::kFive) != 0)
        return valueOf(1);
    Node root{window, depth};
    root.candidates = m_rootCandidates;
    root.tried = order;
    return searchMove(root, pick, 0);
}

int TreeSearch::search(Window window, int depth, Kind kind)
{
    m_budget.spend(1);
    const int ply = m_position.ply();
    if (kind == Kind::Main)
        m_lines[ply].clear();
    if (const int outcome = evidentOutcome(m_position); outcome != 0)
        return valueOf(outcome);
    if (ply >= kMaxPly - 1)
        return evaluate();

    // Nothing here can beat a win that is already nearer than the fastest one left.
    if (valueOf(3) <= window.alpha)
        return valueOf(3);
    if (valueOf(-4) >= window.beta)
        return valueOf(-4);

    if (m_position.facesFour())
        return searchForcedBlock(window, depth, kind);
    if (depth <= 0 && !isWorthOverdraft(depth))
        return searchLeaf(window, kind);
    Node node{window, depth, kind};
    return searchInterior(node);
}

bool TreeSearch::isWorthOverdraft(int depth) const
{
    return depth > -m_strategy.overdraft &&
           m_position.count(other(m_position.sideToMove()), threat::kWinningFour) > 0;
}

int TreeSearch::searchForcedBlock(Window window, int depth, Kind kind)
{
    const Cell block = m_position.fivePoint(other(m_position.sideToMove()));
    const Kind opposite = kind == Kind::Cut ? Kind::All : Kind::Cut;
    m_table.prefetch(m_position.hashAfter(block));
    m_position.play(block);
    const int value =
        -search({-window.beta, -window.alpha}, depth, kind == Kind::Main ? kind : opposite);
    m_position.undo();
    if (kind == Kind::Main)
        extendLine(block);
    return value;
}

int TreeSearch::searchLeaf(Window window, Kind kind)
{
    if (m_strategy.probesLeaves != 0 && kind != Kind::Main) {
        const TranspositionTable::Entry known = m_table.find(m_position.hash(), m_position.ply());
        if (settles(known, window, 0))
            return known.value;
    }
    const int evaluation = evaluate();
    if (evaluation >= window.beta)
        return evaluation;
    const int chain = findFourChain();
    return chain != 0 ? valueOf(chain) : evaluation;
}

int TreeSearch::searchInterior(Node& node)
{
    const int ply = m_position.ply();
    node.known = m_table.find(m_position.hash(), ply);
    if (node.kind != Kind::Main && settles(node.known, node.window, node.depth))
        return node.known.value;

    node.candidates = findCandidates(m_position);
    const int othersLoseIn = node.candidates.othersLoseIn;
    if (node.candidates.cells.empty())
        return othersLoseIn != 0 ? valueOf(-othersLoseIn) : 0;

    if (node.known.bound == Bound::None) {
        Cell first = kNoCell;
        if (const int chain = findFourChain(&first); chain != 0) {
            m_table.store(m_position.hash(), ply,
                          {Bound::Lower, valueOf(chain), node.depth, first});
            if (valueOf(chain) >= node.window.beta)
                return valueOf(chain);
            node.known.move = first;
        }
    }
    const int evaluation = evaluate();
    node.evaluation = evaluation;
    node.judgement = m_evaluator.judge();
    if (node.kind != Kind::Main) {
        if (const std::optional<int> value = prune(node, evaluation))
            return *value;
    }
    node.depth -= reductionOf(node);
    const std::optional<int> others = bestOfOthers(node);
    const bool singular = others && *others < node.known.value - m_strategy.singularMargin;
    if (others && !singular && m_strategy.multiCut != 0 && node.kind != Kind::Main &&
        *others >= node.window.beta && !Score{node.window.beta}.isDecided() &&
        !Score{*others}.isDecided())
        return *others;

    const Window window = node.window;
    if (othersLoseIn != 0)
        node.best = valueOf(-othersLoseIn);
    searchMoves(node, node.candidates.cells, singular ? m_strategy.singularExtension : 0);
    if (othersLoseIn == 0 && m_strategy.exhaustive && Score{node.best}.isLoss() &&
        node.best < window.beta)
        searchMoves(node, m_position.emptyCells() - node.candidates.cells, 0);
    if (m_budget.isSpent() || (node.tried == 0 && othersLoseIn == 0))
        return 0;
    remember(node, window, evaluation);
    return node.best;
}

void TreeSearch::remember(const Node& node, Window window, int evaluation)
{
    Bound bound = node.best >= window.beta ? Bound::Lower : Bound::Exact;
    if (node.best <= window.alpha)
        bound = Bound::Upper;
    const TranspositionTable::Entry found{bound, node.best, node.depth, node.bestMove};
    m_table.store(m_position.hash(), m_position.ply(), found);
    if (node.best > evaluation ? found.isAtLeast() : found.isAtMost())
        m_corrections.learn(m_position, node.best - evaluation, node.depth);
}

std::optional<int> TreeSearch::prune(const Node& node, int evaluation)
{
    if (Score{node.window.beta}.isDecided() || Score{node.window.alpha}.isDecided())
        return std::nullopt;
    const TranspositionTable::Entry& known = node.known;
    if (!Score{known.value}.isDecided() &&
        (known.value > evaluation ? known.isAtLeast() : known.isAtMost()))
        evaluation = known.value;

    const int lead = evaluation - node.window.beta;
    const int caution = node.candidates.othersLoseIn != 0 ? m_strategy.futilityUnderThreat : 0;
    const auto atDepth = [&](int base, int perPly) { return base + perPly * node.depth / kPly; };
    const int risk =
        node.judgement.risk * atDepth(m_strategy.futilityByRisk, m_strategy.futilityByRiskPerPly);
    const int hope =
        node.judgement.hope * atDepth(m_strategy.razorByHope, m_strategy.razorByHopePerPly);
    if (lead >= atDepth(m_strategy.futilityBase, m_strategy.futilityPerPly) + risk / 64 + caution)
        return node.window.beta + lead * m_strategy.futilityTrust / 16;
    if (-lead > atDepth(m_strategy.razorBase, m_strategy.razorPerPly) + hope / 64)
        return evaluation;
    if (lead >= m_strategy.passMargin && holdsAfterPass(node))
        return node.window.beta;
    return std::nullopt;
}

bool TreeSearch::holdsAfterPass(const Node& node)
{
    if (node.depth < kShallowestPass || node.candidates.othersLoseIn != 0 ||
        m_position.lastMove() == kNoCell)
        return false;
    const int beta = node.window.beta;
    m_position.pass();
    const int value = -search({-beta, -beta + 1}, node.depth * 2 / 3 - 3 * kPly, Kind::All);
    m_position.undo();
    return value >= beta;
}

int TreeSearch::reductionOf(const Node& node) const
{
    if (node.depth < kShallowestWithoutHashMove)
        return 0;
    if (node.known.move == kNoCell)
        return m_strategy.reductionWithoutHashMove;
    return node.known.depth < node.depth - kStaleDepth ? m_strategy.reductionWithStaleEntry : 0;
}

/// A quick look at the moves besides the table's, where that one is known to be good.
std::optional<int> TreeSearch::bestOfOthers(const Node& node)
{
    const TranspositionTable::Entry& known = node.known;
    if (node.depth < m_strategy.singularDepth || known.move == kNoCell || !known.isAtLeast() ||
        known.depth < node.depth - 3 * kPly || Score{known.value}.isDecided())
        return std::nullopt;
    const int bar = known.value - m_strategy.singularMargin;
    Node others{{bar - 1, bar}, node.depth / 2, Kind::All, known.move};
    others.candidates = node.candidates;
    searchMoves(others, others.candidates.cells, 0);
    return others.best;
}

void TreeSearch::searchMoves(Node& node, const CellSet& cells, int extension)
{
    std::array<Cell, 16> failed;
    std::size_t failedCount = 0;
    MovePicker picker(m_context, cells, node.known.move);
    for (MovePicker::Pick pick = picker.next(); pick.move != kNoCell; pick = picker.next()) {
        if (pick.move == node.excluded || !m_position.isLegal(pick.move))
            continue;
        if (isTooLate(node, pick.surprise)) {
            node.best = std::max(node.best, kProbablyLost);
            return;
        }
        const int value = searchMove(node, pick, pick.move == node.known.move ? extension : 0);
        if (m_budget.isSpent())
            return;
        ++node.tried;
        node.best = std::max(node.best, value);
        if (value > node.window.alpha) {
            node.window.alpha = value;
            node.bestMove = pick.move;
            if (node.kind == Kind::Main)
                extendLine(pick.move);
            if (value < node.window.beta && node.depth > kShallowestPass &&
                !Score{value}.isDecided())
                node.depth -= m_strategy.reductionAfterGain;
        }
        if (value >= node.window.beta) {
            m_history.reward(m_position, pick.move, {failed.data(), failedCount}, node.depth,
                             m_strategy.historyPenalty);
            return;
        }
        if (failedCount < failed.size())
            failed[failedCount++] = pick.move;
    }
}

int TreeSearch::searchMove(const Node& node, MovePicker::Pick pick, int extension)
{
    const int alpha = node.window.alpha;
    const Window scout{-alpha - 1, -alpha};
    const int depth = node.depth - std::max(costOf(node, pick.move) - extension, 1);
    const int reduction = node.tried == 0 || depth <= 0 ? 0 : reductionFor(node, pick);

    if (depth > reduction)
        m_table.prefetch(m_position.hashAfter(pick.move));
    m_position.play(pick.move);
    // Each search is dearer than the one before, and runs only if the move still looks best.
    int value = -Score::kFive;
    bool promising = true;
    if (reduction > 0) {
        value = -search(scout, depth - reduction, Kind::Cut);
        promising = value > alpha;
    }
    if (promising && !Score{value}.isWin() && (node.kind != Kind::Main || node.tried > 0)) {
        value = -search(scout, depth, node.kind == Kind::Cut ? Kind::All : Kind::Cut);
        promising = value > alpha;
    }
    if (promising && node.kind == Kind::Main) {
        const int exact = -search({-node.window.beta, -alpha}, depth, Kind::Main);
        value = Score{value}.isWin() ? std::max(value, exact) : exact;
    }
    m_position.undo();
    return value;
}

bool TreeSearch::isTooLate(const Node& node, int surprise) const
{
    if (node.tried == 0)
        return false;
    const int moveLimit =
        m_strategy.moveLimitBase + m_strategy.moveLimitPerPly * node.depth / (kPly * kPly);
    if (node.best <= kProbablyLost) {
        // A proof is worth finishing when the window asks for one, or few moves are left.
        const bool proving = node.window.alpha <= kProbablyLost || m_strategy.exhaustive ||
                             node.candidates.othersLoseIn != 0;
        return !(proving && Score{node.best}.isLoss()) &&
               node.tried >= moveLimit + m_strategy.lostMoveLimit;
    }
    const int deficit = std::clamp(node.window.alpha - node.evaluation.value_or(node.window.alpha),
                                   -kLargestLead, kLargestDeficit);
    const int surpriseLimit = m_strategy.surpriseLimitBase +
                              m_strategy.surpriseLimitPerPly * node.depth / kPly -
                              m_strategy.surpriseByDeficit * deficit / 256 +
                              m_strategy.surpriseByHope * node.judgement.hope / 256;
    return node.tried >= moveLimit || surprise > surpriseLimit;
}

int TreeSearch::costOf(const Node& node, Cell move) const
{
    const Threats made = m_position.threats(move, m_position.sideToMove());
    if ((made & threat::kFour) != 0)
        return m_strategy.fourCost;
    if (node.candidates.othersLoseIn != 0)
        return m_strategy.defenceCost;
    return (made & threat::kThree) != 0 ? m_strategy.threeCost : m_strategy.quietCost;
}

int TreeSearch::reductionFor(const Node& node, MovePicker::Pick pick) const
{
    const int doubt =
        pick.surprise * m_strategy.reductionBySurprise / 2 +
        scaledLog2(static_cast<unsigned>(node.tried) + 1) * m_strategy.reductionByOrder;
    const int height = scaledLog2(static_cast<unsigned>(node.depth + kPly)) - scaledLog2(kPly);
    int reduction = m_strategy.reductionBase + doubt * height / (kBit * kBit * kPly);
    if (node.kind == Kind::Cut)
        reduction += m_strategy.reductionAtCutNode;
    if (node.kind == Kind::Main)
        reduction -= m_strategy.reductionOnMainLine;
    const Threats made = m_position.threats(pick.move, m_position.sideToMove());
    if ((made & (threat::kThree | threat::kFour)) != 0)
        reduction -= m_strategy.reliefOfThreats;
    return reduction;
}

int TreeSearch::findFourChain(Cell* firstMove)
{
    FourChain chain(m_position);
    const int plies = chain.find(m_strategy.chainFours);
    m_budget.spend(chain.nodes());
    if (firstMove != nullptr)
        *firstMove = chain.firstMove();
    return plies;
}

int TreeSearch::evaluate()
{
    const int evaluation =
        m_evaluator.judge().value + m_corrections.sum(m_position) * m_strategy.correctionShare / 64;
    if (m_strategy.noise == 0)
        return evaluation;
    const std::uint64_t dice = common::mixSeed(m_position.hash(), m_strategy.noiseSeed);
    const auto sides = static_cast<unsigned>(2 * m_strategy.noise + 1);
    return evaluation + static_cast<int>(dice % sides) - m_strategy.noise;
}

int TreeSearch::valueOf(int outcome) const
{
    const int value = Score::kFive - m_position.ply() - std::abs(outcome);
    return outcome > 0 ? value : -value;
}

void TreeSearch::extendLine(Cell move)
{
    std::vector<Cell>& line = m_lines[m_position.ply()];
    const std::vector<Cell>& rest = m_lines[m_position.ply() + 1];
    line.assign(1, move);
    line.insert(line.end(), rest.begin(), rest.end());
}

} // namespace core::omok::engine
