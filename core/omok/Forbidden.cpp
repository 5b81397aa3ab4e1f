#include "core/omok/Forbidden.h"

#include "core/omok/Shapes.h"

#include <algorithm>

namespace core::omok {
namespace {

int countApparentThrees(const Board& board, Rule rule, Point point, Stone side)
{
    return static_cast<int>(std::count_if(kDirections.begin(), kDirections.end(), [&](Point step) {
        return !straightFourPoints(board, rule, point, side, step).empty();
    }));
}

// The renju rule defines threes and fouls in terms of each other. Each level adds a stone, so the
// recursion ends.
// NOLINTBEGIN(misc-no-recursion)
bool isRenjuThree(const Board& board, Point point, Point step)
{
    bool found = false;
    for (const Point next : straightFourPoints(board, Rule::Renju, point, Stone::Black, step)) {
        found = found || (!makesFive(board, Rule::Renju, next, Stone::Black) &&
                          foulAt(board, Rule::Renju, next, Stone::Black) == Foul::None);
    }
    return found;
}

} // namespace

int countThrees(const Board& board, Rule rule, Point point, Stone side)
{
    if (rule != Rule::Renju || side != Stone::Black)
        return countApparentThrees(board, rule, point, side);

    Board after = board;
    after.set(point, side);
    int count = 0;
    for (const Point step : kDirections)
        count += isRenjuThree(after, point, step) ? 1 : 0;
    return count;
}

Foul foulAt(const Board& board, Rule rule, Point point, Stone side)
{
    if (!hasForbiddenPoints(rule, side) || makesFive(board, rule, point, side))
        return Foul::None;
    if (rule == Rule::Renju && makesOverline(board, point, side))
        return Foul::Overline;
    if (rule == Rule::Renju && countFours(board, rule, point, side) >= 2)
        return Foul::DoubleFour;
    // The cheap count first: it rules out nearly every point without recursion.
    if (countApparentThrees(board, rule, point, side) >= 2 &&
        countThrees(board, rule, point, side) >= 2)
        return Foul::DoubleThree;
    return Foul::None;
}
// NOLINTEND(misc-no-recursion)

bool isLegal(const Board& board, Rule rule, Point point, Stone side)
{
    return board.isEmpty(point) && foulAt(board, rule, point, side) == Foul::None;
}

std::vector<ForbiddenPoint> forbiddenPoints(const Board& board, Rule rule, Stone side)
{
    std::vector<ForbiddenPoint> points;
    for (const Point point : board.pointsOf(Stone::None)) {
        if (const Foul foul = foulAt(board, rule, point, side); foul != Foul::None)
            points.push_back({point, foul});
    }
    return points;
}

} // namespace core::omok
