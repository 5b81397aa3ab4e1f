#pragma once

#include "core/omok/Game.h"
#include "core/omok/engine/Patterns.h"

#include <span>
#include <vector>

namespace core::omok::engine {

/// No search looks further ahead than this.
inline constexpr int kMaxPly = 120;

/// How a move changed one empty cell. The cell that it filled has no patterns afterwards.
struct CellChange {
    CellPatterns before;
    CellPatterns after;
    std::int16_t cell;
    std::array<Threats, 2> threatsBefore;
};

/// One line through an empty cell, as a move left it.
struct Sight {
    std::uint16_t line;   ///< kDirectionCount * cell + direction.
    std::uint16_t window; ///< As PatternTables::indexOf().
};

/// The board as the search sees it: every empty cell's patterns and threats, kept up to date as
/// moves are played and taken back. It does not notice a five; callers look for threat::kFive.
class Position {
public:
    /// `deadPoints` are empty in `game`, and count as lying off the board.
    explicit Position(const Game& game, std::span<const Point> deadPoints = {});

    Rule rule() const { return m_rule; }
    Side sideToMove() const { return top().sideToMove; }
    bool hasForbiddenPoints(Side side) const
    {
        return omok::hasForbiddenPoints(m_rule, stoneOf(side));
    }

    /// Moves and passes since construction.
    int ply() const { return m_ply; }
    /// Covers the stones, the side to move, the rule and the size.
    std::uint64_t hash() const { return top().hash; }
    std::uint64_t hashAt(int ply) const { return m_frames[ply].hash; }
    /// What hash() will be after play(cell).
    std::uint64_t hashAfter(Cell cell) const;
    /// The move that led to `ply`, or kNoCell for a pass.
    Cell moveAt(int ply) const { return m_frames[ply].move; }
    /// The empty cells in reach of that move, along its four lines.
    std::span<const Sight> sightsAt(int ply) const
    {
        return {m_frames[ply].sights.data(), m_frames[ply].sightCount};
    }
    /// As PatternTables::patterns() takes it.
    std::uint64_t windowAt(Cell cell, int direction) const;
    /// The opponent's last move, and the own one before it. kNoCell for none or a pass.
    Cell lastMove() const { return top().move; }
    Cell previousMove() const { return top().previousMove; }

    const CellSet& emptyCells() const { return m_empty; }
    /// The empty cells within two steps of a stone, or three along a line.
    CellSet nearbyCells() const { return top().nearby & m_empty; }
    /// The cells with threat::kFour.
    const CellSet& fours(Side side) const { return top().fours[side]; }

    // These four are for empty cells.
    CellPatterns patterns(Cell cell) const { return m_patterns[cell + kMargin]; }
    Pattern pattern(Cell cell, Side side, int direction) const
    {
        return patternIn(patterns(cell), side, direction);
    }
    Threats threats(Cell cell, Side side) const { return m_threats[cell][side]; }
    /// As PatternTables::spoilers(): bit 4 + n stands for n steps along the direction.
    unsigned spoilers(Cell cell, Side side, int direction) const
    {
        return m_tables->spoilers(windowAt(cell, direction), side);
    }
    /// The empty cells up to four steps from `cell`, as bits like those of spoilers().
    unsigned gapsAround(Cell cell, int direction) const;

    /// How many cells offer `kind`: one of kFive, kWinningFour, kFourThree and kDoubleThree.
    int count(Side side, Threats kind) const
    {
        return static_cast<int>(top().counts[side] >> (16 * std::countr_zero(kind)) & 0xFFFFU);
    }
    /// Whether the side that has just moved threatens to make five.
    bool facesFour() const { return count(other(sideToMove()), threat::kFive) > 0; }
    /// The first cell where `side` makes five. There must be one.
    Cell fivePoint(Side side) const;

    /// Whether the side to move may play the empty `cell`. It may try moves, and takes them back.
    bool isLegal(Cell cell)
    {
        const Threats found = threats(cell, sideToMove());
        return found < threat::kForbidden ||
               ((found & threat::kSuspect) != 0 && !makesRealDoubleThree(cell));
    }

    void play(Cell cell) { place(cell, sideToMove()); }
    void pass();
    void undo();

private:
    static constexpr int kReach = PatternTables::kReach;
    /// Lets the update read past the board's ends instead of testing for them.
    static constexpr int kMargin = kReach * (kStride + 1);
    static constexpr int kLineCount = 2 * kStride - 1;

    /// What is cheaper to copy at each move than to restore.
    struct State {
        std::uint64_t hash = 0;
        std::array<std::uint64_t, 2> counts{};
        std::array<CellSet, 2> fours;
        CellSet nearby;
        Cell move = kNoCell;
        Cell previousMove = kNoCell;
        Side sideToMove = kBlack;
    };

    struct Frame : State {
        std::size_t sightCount = 0;
        std::array<Sight, 2 * kReach * kDirectionCount + 1> sights{};
        std::size_t changeCount = 0;
        std::array<CellChange, 2 * kReach * kDirectionCount + 1> changes{};
    };

    const Frame& top() const { return m_frames[m_ply]; }
    void clearBoard(int size, std::span<const Point> deadPoints);
    Frame& pushFrame(Cell move, Side side);
    void place(Cell cell, Side side);
    void findChanges(Frame& frame, Cell cell, Side side);
    void applyChanges(Frame& frame);
    bool makesRealDoubleThree(Cell cell);
    bool isRealThree(Cell cell, int direction);

    const PatternTables* m_tables;
    Rule m_rule;
    int m_ply = 0;
    CellSet m_empty;
    /// Two bits a cell, as in a window, with kReach cells of edge before the first.
    std::array<std::array<std::uint64_t, kLineCount>, kDirectionCount> m_lines{};
    std::array<CellPatterns, kCellCount + 2 * kMargin> m_patterns{};
    std::array<std::array<Threats, 2>, kCellCount> m_threats{};
    std::vector<Frame> m_frames;
};

/// Calls `visit(cell)` for each bit of Position::spoilers() or Position::gapsAround().
template <typename Visit>
void forEachOnLine(Cell centre, int direction, unsigned bits, Visit visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(centre + (std::countr_zero(bits) - 4) * kSteps[direction]);
}

} // namespace core::omok::engine
