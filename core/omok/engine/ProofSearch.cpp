#include "core/omok/engine/ProofSearch.h"

#include "core/omok/engine/PatternScorer.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <limits>
#include <utility>

namespace core::omok::engine {
namespace {

constexpr int kLongestProof = kMaxPly / 2 - 4;
constexpr std::size_t kLargestProofTable = std::size_t{1} << 19U;

/// A short search should not pay for clearing a large table.
std::size_t proofTableSize(const SolveRequest& request)
{
    std::size_t size = kLargestProofTable;
    if (request.maxMoves > 0 && request.maxMoves < 8)
        size = std::size_t{1} << (11 + request.maxMoves);
    if (request.limits.nodes > 0 && request.limits.nodes < static_cast<std::int64_t>(size))
        size = std::bit_ceil(static_cast<std::size_t>(request.limits.nodes));
    return size;
}

Pattern strongestPattern(const Position& position, Cell cell, Side side)
{
    Pattern strongest = Pattern::Dead;
    for (int direction = 0; direction < kDirectionCount; ++direction)
        strongest = std::max(strongest, position.pattern(cell, side, direction));
    return strongest;
}

} // namespace

ProofSearch::ProofSearch(const Game& game, Side attacker, const SolveRequest& request,
                         const common::StopFlag& stop)
    : m_position(game), m_attacker(attacker), m_attack(request.attack),
      m_mostMoves(request.maxMoves > 0 ? std::min(request.maxMoves, kLongestProof) : kLongestProof),
      m_budget(request.limits, stop), m_table(proofTableSize(request))
{
}

Solution ProofSearch::solve()
{
    Solution solution{Verdict::NoWin, {}};
    if (const std::optional<int> moves = fewestMoves(m_mostMoves))
        solution = {Verdict::Win, winningLine(*moves), *moves};
    if (m_budget.isSpent())
        solution = {};
    solution.nodes = m_budget.nodes();
    return solution;
}

std::optional<int> ProofSearch::fewestMoves(int most)
{
    for (int moves = 1; moves <= most && !m_budget.isSpent(); ++moves) {
        m_cutShort = false;
        if (winsWithin(moves))
            return moves;
        if (!m_cutShort)
            break;
    }
    return std::nullopt;
}

bool ProofSearch::winsWithin(int moves)
{
    m_budget.spend(1);
    if (m_budget.isSpent())
        return false;
    if (const std::optional<bool> answer = evidentAnswer(moves))
        return *answer;

    Knowledge& stored = m_table[m_position.hash() & (m_table.size() - 1)];
    Knowledge known = stored.hash == m_position.hash() ? stored : Knowledge{m_position.hash()};
    if (known.wonIn <= moves)
        return true;
    if (known.safeFor >= moves)
        return known.safeFor != Knowledge::kNever && outOfMoves();

    const bool cutShortBefore = std::exchange(m_cutShort, false);
    Cell best = known.move;
    const bool wins =
        m_position.sideToMove() == m_attacker ? attackWins(moves, best) : defenceFails(moves, best);
    known.move = static_cast<std::int16_t>(best);
    if (wins)
        known.wonIn = static_cast<std::uint8_t>(moves);
    else
        known.safeFor = m_cutShort ? static_cast<std::uint8_t>(moves) : Knowledge::kNever;
    stored = known;
    m_cutShort = cutShortBefore || (m_cutShort && !wins);
    return wins;
}

std::optional<bool> ProofSearch::evidentAnswer(int moves)
{
    const bool attacking = m_position.sideToMove() == m_attacker;
    const int outcome = evidentOutcome(m_position);
    if (outcome != 0 && (outcome > 0) != attacking)
        return false;
    // An evident win in five plies may start with a double three, which is no four.
    const int plies = std::abs(outcome);
    if (plies != 0 && (plies + 1) / 2 <= moves && (plies < 5 || m_attack != Attack::Fours))
        return true;
    if (moves <= 1)
        return outOfMoves();
    return std::nullopt;
}

bool ProofSearch::attackWins(int moves, Cell& best)
{
    for (const Cell move : ordered(attackingCells(moves), best)) {
        if (winsAfter(move, moves - 1)) {
            best = move;
            return true;
        }
    }
    return false;
}

bool ProofSearch::defenceFails(int moves, Cell& best)
{
    const std::optional<CellSet> defences = defendingCells(moves);
    if (!defences)
        return false;
    for (const Cell move : ordered(*defences, best)) {
        if (!winsAfter(move, moves)) {
            best = move;
            return false;
        }
    }
    return true;
}

bool ProofSearch::winsAfter(Cell move, int moves)
{
    if (move == kNoCell)
        m_position.pass();
    else
        m_position.play(move);
    const bool wins = winsWithin(moves);
    m_position.undo();
    return wins;
}

/// Nothing if the attacker threatens nothing that counts.
std::optional<CellSet> ProofSearch::defendingCells(int moves)
{
    if (m_position.count(m_attacker, threat::kFive) > 0) {
        CellSet block;
        block.insert(m_position.fivePoint(m_attacker));
        return block;
    }
    if (m_attack == Attack::Fours)
        return std::nullopt;
    const Candidates candidates = findCandidates(m_position);
    if (candidates.othersLoseIn != 0 && candidates.othersLoseIn / 2 <= moves)
        return candidates.cells;
    if (candidates.othersLoseIn != 0)
        outOfMoves();
    return passLoses(moves) ? std::optional(m_position.emptyCells()) : std::nullopt;
}

bool ProofSearch::passLoses(int moves)
{
    if (m_attack == Attack::Any)
        return winsAfter(kNoCell, moves);
    // Forbidden points make threats that findCandidates() does not see, such as a four whose block
    // is illegal.
    if (!m_position.hasForbiddenPoints(kBlack))
        return false;
    m_position.pass();
    const int plies = FourChain(m_position).find(1);
    m_position.undo();
    return plies != 0 && winsAfter(kNoCell, moves);
}

CellSet ProofSearch::attackingCells(int moves)
{
    CellSet cells;
    if (m_position.count(other(m_attacker), threat::kFive) > 0) {
        cells.insert(m_position.fivePoint(other(m_attacker)));
        return cells;
    }
    if (m_attack == Attack::Fours)
        return m_position.fours(m_attacker);

    // The fewer moves are left, the more a stone has to make for the five to come in time.
    Pattern weakest = m_attack == Attack::Any ? Pattern::Dead : Pattern::OpenTwo;
    if (moves <= 3) {
        weakest = moves == 3 ? Pattern::ClosedThree : Pattern::Four;
        outOfMoves();
    }
    const Candidates candidates = findCandidates(m_position);
    for (const Cell cell :
         candidates.othersLoseIn != 0 ? candidates.cells : m_position.emptyCells()) {
        // A block may revive a threat that the defender's fours only put off.
        const bool blocks = candidates.othersLoseIn != 0 && moves > 2;
        if (blocks || strongestPattern(m_position, cell, m_attacker) >= weakest)
            cells.insert(cell);
    }
    return cells;
}

bool ProofSearch::outOfMoves()
{
    m_cutShort = true;
    return false;
}

std::vector<Cell> ProofSearch::ordered(CellSet cells, Cell first)
{
    std::vector<std::pair<int, Cell>> scored;
    for (const Cell cell : cells) {
        if (m_position.isLegal(cell)) {
            scored.emplace_back(cell == first ? std::numeric_limits<int>::max()
                                              : patternScore(m_position, cell),
                                cell);
        }
    }
    std::sort(scored.begin(), scored.end(), std::greater());
    std::vector<Cell> moves(scored.size());
    std::transform(scored.begin(), scored.end(), moves.begin(),
                   [](const auto& entry) { return entry.second; });
    return moves;
}

Cell ProofSearch::winningMove(int moves)
{
    if (m_position.count(m_attacker, threat::kFive) > 0)
        return m_position.fivePoint(m_attacker);
    Cell best = kNoCell;
    attackWins(moves, best);
    return best;
}

/// Sets `moves` to what the attacker needs after it. Of equally long defences it takes the one
/// that looks most natural.
Cell ProofSearch::longestDefence(int& moves)
{
    Cell best = kNoCell;
    int longest = 0;
    for (const Cell move : ordered(m_position.emptyCells())) {
        m_position.play(move);
        const int needed = fewestMoves(moves - 1).value_or(moves);
        m_position.undo();
        if (needed > longest) {
            longest = needed;
            best = move;
        }
        if (longest == moves)
            break;
    }
    moves = best == kNoCell ? moves : longest;
    return best;
}

std::vector<Point> ProofSearch::winningLine(int moves)
{
    std::vector<Point> line;
    while (moves > 0 && !m_budget.isSpent()) {
        const bool attacking = m_position.sideToMove() == m_attacker;
        const Cell move = attacking ? winningMove(moves--) : longestDefence(moves);
        line.push_back(pointOf(move));
        if (move == kNoCell)
            m_position.pass();
        else
            m_position.play(move);
    }
    return line;
}

} // namespace core::omok::engine
