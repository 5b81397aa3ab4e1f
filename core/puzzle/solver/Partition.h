#pragma once

#include "core/puzzle/Board.h"

#include <vector>

namespace core::puzzle {

/// The largest board that has pattern databases.
inline constexpr int kMaxPatternCells = 25;

/// The tiles that one table covers, ascending.
using Pattern = std::vector<int>;
/// Patterns that between them hold every tile once.
using Partition = std::vector<Pattern>;

/// One partition for a square board and two for an oblong. The board must be no wider than it is
/// tall and have at most kMaxPatternCells.
std::vector<Partition> partitionsOf(Size size);

} // namespace core::puzzle
