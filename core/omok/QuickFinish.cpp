#include "core/omok/QuickFinish.h"

#include "core/omok/Forbidden.h"
#include "core/omok/Shapes.h"

#include <optional>

namespace core::omok {
namespace {

/// Appends the end of a game in which `side` has a five to play and the defender, who is to move,
/// cannot prevent it: there are two, or the only block is forbidden.
void appendUnstoppableFive(const Board& board, Rule rule, Stone side,
                           std::vector<PlacedStone>& line)
{
    const std::vector<Point> fives = winningPoints(board, rule, side);
    for (const Point block : fives) {
        if (isLegal(board, rule, block, opponent(side))) {
            line.push_back({block, opponent(side)});
            line.push_back({block == fives.front() ? fives.back() : fives.front(), side});
            return;
        }
    }
    line.push_back({fives.front(), side});
}

std::optional<Point> legalStraightFour(const Board& board, Rule rule, Point through, Stone side)
{
    for (const Point step : kDirections) {
        for (const Point point : straightFourPoints(board, rule, through, side, step)) {
            if (isLegal(board, rule, point, side))
                return point;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<PlacedStone> quickFinishLine(const Board& board, Rule rule, Point last)
{
    const Stone side = board.at(last);
    const Stone defender = opponent(side);
    const int fours = countFours(board, rule, last, side);
    if (fours == 0 || (fours == 1 && countThrees(board, rule, last, side) == 0))
        return {};
    if (!winningPoints(board, rule, defender).empty())
        return {};

    std::vector<PlacedStone> line;
    const std::vector<Point> fives = winningPoints(board, rule, side);
    if (fives.size() > 1 || !isLegal(board, rule, fives.front(), defender)) {
        appendUnstoppableFive(board, rule, side, line);
        return line;
    }

    Board next = board;
    next.set(fives.front(), defender);
    const std::optional<Point> followUp = legalStraightFour(next, rule, last, side);
    if (!followUp || !winningPoints(next, rule, defender).empty())
        return {};

    line = {{fives.front(), defender}, {*followUp, side}};
    next.set(*followUp, side);
    appendUnstoppableFive(next, rule, side, line);
    return line;
}

} // namespace core::omok
