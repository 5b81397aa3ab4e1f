#pragma once

#include "core/omok/Board.h"
#include "core/omok/Rule.h"

#include <cstdint>
#include <vector>

namespace core::omok {

/// Why a point may not be played. Of several reasons, the one listed first here is reported.
enum class Foul : std::uint8_t { None, Overline, DoubleFour, DoubleThree };

struct ForbiddenPoint {
    Point point;
    Foul foul = Foul::None;

    friend constexpr bool operator==(const ForbiddenPoint&, const ForbiddenPoint&) = default;
};

/// The lines on which a stone of `side` at `point` makes a three. For Black in renju a three counts
/// only if it can legally become a straight four, which is checked recursively.
int countThrees(const Board& board, Rule rule, Point point, Stone side);

/// What forbids `side` to play the empty `point`. A move that makes a winning five is never a foul.
Foul foulAt(const Board& board, Rule rule, Point point, Stone side);

/// On the board, empty and not forbidden.
bool isLegal(const Board& board, Rule rule, Point point, Stone side);

/// By column, then row.
std::vector<ForbiddenPoint> forbiddenPoints(const Board& board, Rule rule, Stone side);

} // namespace core::omok
