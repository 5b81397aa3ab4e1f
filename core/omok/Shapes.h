#pragma once

#include "core/omok/Board.h"
#include "core/omok/Rule.h"

#include <vector>

// Fives, fours and threes, written to follow the rules word for word; the engine has its own fast
// version. Every function that takes a point treats it as holding a stone of `side`, so it answers
// both "what would this move make?" and "what did this move make?".

namespace core::omok {

bool makesFive(const Board& board, Rule rule, Point point, Stone side);

/// Six or more in a row, whether or not the rule lets that win.
bool makesOverline(const Board& board, Point point, Stone side);

/// The stones of a winning five through `point`, from end to end; empty if there is none.
std::vector<Point> fiveThrough(const Board& board, Rule rule, Point point, Stone side);

/// Every empty point where `side` would make a winning five, by column then row.
std::vector<Point> winningPoints(const Board& board, Rule rule, Stone side);

/// The fours through `point`. A straight four counts once; one line can hold two (X.XXX.X).
int countFours(const Board& board, Rule rule, Point point, Stone side);

/// The empty points on the line along `step` that would make a straight four through `point`.
/// Whether they may be played is not asked.
std::vector<Point> straightFourPoints(const Board& board, Rule rule, Point point, Stone side,
                                      Point step);

} // namespace core::omok
