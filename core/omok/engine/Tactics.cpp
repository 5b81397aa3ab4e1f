#include "core/omok/engine/Tactics.h"

namespace core::omok::engine {
namespace {

/// Keeps one FourChain search short, since it cannot be interrupted.
constexpr int kFourChainNodeLimit = 400;

/// Whether a straight four at `cell` along `direction` is sure to be legal for a restricted side.
bool isSafeFollowUp(const Position& position, Cell cell, Side side, int direction)
{
    int threes = 0;
    for (int across = 0; across < kDirectionCount; ++across) {
        const Pattern pattern = position.pattern(cell, side, across);
        if (across == direction)
            continue;
        if (position.rule() == Rule::Renju && pattern >= Pattern::Four)
            return false;
        threes += isOpenThree(pattern) ? 1 : 0;
    }
    return threes < 2;
}

bool areFollowUpsSafe(const Position& position, Cell cell, Side side)
{
    bool safe = true;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        if (!isOpenThree(position.pattern(cell, side, direction)))
            continue;
        forEachOnLine(cell, direction, position.gapsAround(cell, direction), [&](Cell next) {
            safe = safe && (position.pattern(next, side, direction) < Pattern::OpenThree ||
                            isSafeFollowUp(position, next, side, direction));
        });
    }
    return safe;
}

/// A four-three whose forced block is no four, and whose three can legally be played on.
bool isWinningFourThree(const Position& position, Cell cell, Side side)
{
    if ((position.threats(cell, side) & threat::kFourThree) == 0)
        return false;
    const Cell block = completionOf(position, cell, side);
    return (position.threats(block, other(side)) & threat::kFour) == 0 &&
           (!position.hasForbiddenPoints(side) || areFollowUpsSafe(position, cell, side));
}

bool hasWinningFourThree(const Position& position, Side side)
{
    if (position.count(side, threat::kFourThree) == 0)
        return false;
    for (const Cell cell : position.fours(side)) {
        if (isWinningFourThree(position, cell, side))
            return true;
    }
    return false;
}

/// `cell` itself, and the cells that spoil a shape of `weakest` or better that `side` makes there.
CellSet spoilersOf(const Position& position, Cell cell, Side side, Pattern weakest)
{
    CellSet cells;
    cells.insert(cell);
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        if (position.pattern(cell, side, direction) >= weakest) {
            forEachOnLine(cell, direction, position.spoilers(cell, side, direction),
                          [&](Cell spoiler) { cells.insert(spoiler); });
        }
    }
    return cells;
}

/// Besides spoiling it, the defender can prepare for the forced block to make a four.
CellSet defencesToFourThree(const Position& position, Cell cell, Side attacker)
{
    CellSet cells = spoilersOf(position, cell, attacker, Pattern::OpenThree);
    const Cell block = completionOf(position, cell, attacker);
    const Side defender = other(attacker);
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        if (position.pattern(block, defender, direction) < Pattern::ClosedThree)
            continue;
        forEachOnLine(block, direction, position.gapsAround(block, direction), [&](Cell next) {
            if (position.pattern(next, defender, direction) >= Pattern::ClosedThree)
                cells.insert(next);
        });
    }
    return cells;
}

std::vector<Cell> legalAmong(Position& position, CellSet cells)
{
    std::vector<Cell> moves;
    for (const Cell cell : cells) {
        if (position.isLegal(cell))
            moves.push_back(cell);
    }
    return moves;
}

CellSet fivePoints(const Position& position, Side side)
{
    CellSet cells;
    for (const Cell cell : position.fours(side))
        cells.toggleIf(cell, (position.threats(cell, side) & threat::kFive) != 0);
    return cells;
}

/// A four leads on only if its stone also makes a three, open or closed, on another line; or if
/// it makes the opponent block, since that point may be forbidden.
bool leadsOn(const Position& position, Cell cell, Side side)
{
    static_assert(static_cast<int>(Pattern::ClosedThree) == 8);
    const CellPatterns lines = position.patterns(cell) >> (4 * side) & 0x08080808U;
    return (lines & (lines - 1)) != 0 || (position.hasForbiddenPoints(other(side)) &&
                                          position.threats(completionOf(position, cell, side),
                                                           other(side)) >= threat::kForbidden);
}

} // namespace

int evidentOutcome(Position& position)
{
    const Side side = position.sideToMove();
    if (position.count(side, threat::kFive) > 0)
        return 1;
    if (const int fives = position.count(other(side), threat::kFive); fives > 0) {
        const bool blockable = fives == 1 && (!position.hasForbiddenPoints(side) ||
                                              position.isLegal(position.fivePoint(other(side))));
        return blockable ? 0 : -2;
    }
    if (position.count(side, threat::kWinningFour) > 0)
        return 3;
    if (hasWinningFourThree(position, side))
        return 5;
    if (position.count(side, threat::kDoubleThree) > 0 && position.fours(other(side)).empty())
        return 5;
    return 0;
}

Cell completionOf(const Position& position, Cell cell, Side side)
{
    // Adding these carries into bit 4 of each direction's byte: from Four on, and from Overline on.
    constexpr CellPatterns kEach = 0x01010101U;
    constexpr auto kToFour = kEach * (kPatternCount - static_cast<unsigned>(Pattern::Four));
    constexpr auto kToOverline = kEach * (kPatternCount - static_cast<unsigned>(Pattern::Overline));
    const CellPatterns own = position.patterns(cell) >> (4 * side) & 15 * kEach;
    const CellPatterns fours = (own + kToFour) & ~(own + kToOverline) & 16 * kEach;
    if (fours == 0)
        return kNoCell;
    const int direction = std::countr_zero(fours) / 8;
    const int offset = std::countr_zero(position.spoilers(cell, side, direction)) - 4;
    return cell + offset * kSteps[direction];
}

Candidates findCandidates(const Position& position)
{
    const Side attacker = other(position.sideToMove());
    Candidates found{position.emptyCells(), 0};
    if (position.count(attacker, threat::kWinningFour) > 0) {
        found.othersLoseIn = 4;
        for (const Cell cell : position.fours(attacker)) {
            if ((position.threats(cell, attacker) & threat::kWinningFour) != 0)
                found.cells &= spoilersOf(position, cell, attacker, Pattern::Four);
        }
    } else if (position.count(attacker, threat::kFourThree) > 0) {
        for (const Cell cell : position.fours(attacker)) {
            if (isWinningFourThree(position, cell, attacker)) {
                found.othersLoseIn = 6;
                found.cells &= defencesToFourThree(position, cell, attacker);
            }
        }
    }

    if (found.othersLoseIn != 0)
        found.cells |= position.fours(position.sideToMove());
    else if (const CellSet nearby = position.nearbyCells(); !nearby.empty())
        found.cells = nearby;
    return found;
}

std::vector<Cell> sensibleMoves(Position& position)
{
    const Side side = position.sideToMove();
    CellSet urgent = fivePoints(position, side);
    if (urgent.empty())
        urgent = fivePoints(position, other(side));
    if (urgent.empty())
        urgent = findCandidates(position).cells;
    // When nothing saves the game, it is still natural to block something.
    for (const CellSet& cells :
         {urgent, position.fours(other(side)), position.nearbyCells(), position.emptyCells()}) {
        if (std::vector<Cell> moves = legalAmong(position, cells); !moves.empty())
            return moves;
    }
    return {};
}

bool isDeadDraw(const Position& position)
{
    for (const Cell cell : position.emptyCells()) {
        if (position.patterns(cell) != 0)
            return false;
    }
    return true;
}

int FourChain::find(int maxFours)
{
    const CellSet& fours = m_position.fours(m_position.sideToMove());
    return fours.empty() ? 0 : extend(fours, maxFours);
}

int FourChain::extend(const CellSet& fours, int foursLeft)
{
    for (const Cell cell : fours) {
        if (!leadsOn(m_position, cell, m_position.sideToMove()))
            continue;
        if (const int plies = tryFour(cell, foursLeft); plies != 0) {
            m_firstMove = cell;
            return plies;
        }
    }
    return 0;
}

int FourChain::tryFour(Cell cell, int foursLeft)
{
    if (foursLeft <= 0 || m_nodes > kFourChainNodeLimit || m_position.ply() + 2 >= kMaxPly ||
        !m_position.isLegal(cell))
        return 0;
    const Cell block = completionOf(m_position, cell, m_position.sideToMove());
    m_position.play(cell);
    m_nodes += 2;
    int plies = 3;
    if (evidentOutcome(m_position) == 0) {
        m_position.play(block);
        const int rest = continueAfter(cell, foursLeft - 1);
        plies = rest == 0 ? 0 : rest + 2;
        m_position.undo();
    }
    m_position.undo();
    return plies;
}

int FourChain::continueAfter(Cell four, int foursLeft)
{
    if (const int outcome = evidentOutcome(m_position); outcome != 0)
        return outcome > 0 ? outcome : 0;

    const Side side = m_position.sideToMove();
    if (m_position.facesFour()) {
        const Cell block = m_position.fivePoint(other(side));
        return m_position.fours(side).contains(block) ? tryFour(block, foursLeft) : 0;
    }
    CellSet next;
    for (int direction = 0; direction < kDirectionCount; ++direction) {
        forEachOnLine(four, direction, m_position.gapsAround(four, direction),
                      [&](Cell cell) { next.insert(cell); });
    }
    return extend(next &= m_position.fours(side), foursLeft);
}

} // namespace core::omok::engine
