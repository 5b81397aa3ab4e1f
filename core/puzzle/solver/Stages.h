#pragma once

#include "core/puzzle/Board.h"

#include <functional>

namespace core::puzzle {

using StageSolver = std::function<Moves(const Board&)>;

/// Solves a board a line at a time. `placeRow` finishes the top row of what is left, always a
/// board no wider than it is tall, until at most `lastCells` remain for `finish`.
Moves solveInStages(const Board& board, int lastCells, const StageSolver& placeRow,
                    const StageSolver& finish);

/// The shape that solveInStages gives to `finish`.
Size lastStageSize(Size size, int lastCells);

/// A solution of any solvable board within milliseconds, with no tables.
Moves solvePlainly(const Board& board);

} // namespace core::puzzle
