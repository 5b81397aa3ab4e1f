#pragma once

#include "core/omok/Board.h"
#include "core/omok/Rule.h"

#include <vector>

namespace core::omok {

/// If the stone just played at `last` made a four-three or a double four that cannot be stopped,
/// returns the moves that would have followed, ending with the five; otherwise nothing. A block
/// that is forbidden to the defender is left out, so the colours need not alternate.
std::vector<PlacedStone> quickFinishLine(const Board& board, Rule rule, Point last);

} // namespace core::omok
