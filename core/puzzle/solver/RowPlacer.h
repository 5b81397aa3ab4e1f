#pragma once

#include "core/puzzle/Board.h"

namespace core::puzzle {

/// Moves that bring the top row home, a tile at a time. It always succeeds, within milliseconds.
Moves placeTopRow(const Board& board);

} // namespace core::puzzle
