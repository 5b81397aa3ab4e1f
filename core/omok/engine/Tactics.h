#pragma once

#include "core/omok/engine/Position.h"

// What can be proved from the threats on the board, with little or no search. Lengths are in plies
// from the position given, the five included.

namespace core::omok::engine {

/// The plies to a win (positive) or a loss (negative) that the side to move has whatever follows;
/// 0 if none is evident.
int evidentOutcome(Position& position);

/// The point that completes the four which `side` makes at `cell`.
Cell completionOf(const Position& position, Cell cell, Side side);

/// The moves that are worth trying for the side to move, when neither side can make five.
/// They may include forbidden points.
struct Candidates {
    CellSet cells;
    /// Every other move loses in this many plies: 4 to a three, 6 to a four-three. It is 0 when
    /// nothing is threatened; `cells` are then those near the stones.
    int othersLoseIn = 0;
};

Candidates findCandidates(const Position& position);

/// The legal moves to choose from at the top of a search. Empty only if there is no legal move.
std::vector<Cell> sensibleMoves(Position& position);

/// Neither side has room for a five anywhere.
bool isDeadDraw(const Position& position);

/// Looks for a win by an unbroken run of fours, each building on the one before. It is fast
/// rather than complete, and what it finds is certain.
class FourChain {
public:
    explicit FourChain(Position& position) : m_position(position) {}

    /// The plies to the five, or 0. The opponent must have no five to play.
    int find(int maxFours);

    /// The first move of the last win found.
    Cell firstMove() const { return m_firstMove; }
    /// How many moves it has played in all.
    int nodes() const { return m_nodes; }

private:
    int extend(const CellSet& fours, int foursLeft);
    int tryFour(Cell cell, int foursLeft);
    int continueAfter(Cell four, int foursLeft);

    Position& m_position;
    Cell m_firstMove = kNoCell;
    int m_nodes = 0;
};

} // namespace core::omok::engine
