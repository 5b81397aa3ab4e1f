#include "core/omok/Shapes.h"

#include <algorithm>

namespace core::omok {
namespace {

constexpr int kFive = 5;

/// An unbroken row of stones, as steps from some point on it: first <= 0 <= last.
struct Run {
    int first = 0;
    int last = 0;

    int length() const { return last - first + 1; }
};

/// One line of the board, seen from a point that is taken to hold a stone of `side`.
class Line {
public:
    Line(const Board& board, Point origin, Stone side, Point step)
        : m_board(board), m_origin(origin), m_step(step), m_side(side)
    {
    }

    Point pointAt(int offset) const { return m_origin + m_step * offset; }
    bool isEmpty(int offset) const { return m_board.isEmpty(pointAt(offset)); }

    /// Extends `run` over the stones that touch its ends.
    Run grown(Run run = {}) const
    {
        while (m_board.at(pointAt(run.first - 1)) == m_side)
            --run.first;
        while (m_board.at(pointAt(run.last + 1)) == m_side)
            ++run.last;
        return run;
    }

    /// The run after one more stone at `end`, which is next to it.
    Run grownBy(Run run, int end) const
    {
        return grown({std::min(run.first, end), std::max(run.last, end)});
    }

    bool wins(Run run, Rule rule) const
    {
        return run.length() == kFive || (run.length() > kFive && overlineWins(rule, m_side));
    }

    /// How many of the run's two ends are empty and would complete a winning five.
    int winningEnds(Run run, Rule rule) const
    {
        int count = 0;
        for (const int end : {run.first - 1, run.last + 1}) {
            if (isEmpty(end) && wins(grownBy(run, end), rule))
                ++count;
        }
        return count;
    }

    bool isStraightFour(Run run, Rule rule) const
    {
        return run.length() == kFive - 1 && winningEnds(run, rule) == 2;
    }

private:
    const Board& m_board;
    Point m_origin;
    Point m_step;
    Stone m_side;
};

} // namespace

bool makesFive(const Board& board, Rule rule, Point point, Stone side)
{
    return std::any_of(kDirections.begin(), kDirections.end(), [&](Point step) {
        const Line line(board, point, side, step);
        return line.wins(line.grown(), rule);
    });
}

bool makesOverline(const Board& board, Point point, Stone side)
{
    return std::any_of(kDirections.begin(), kDirections.end(), [&](Point step) {
        return Line(board, point, side, step).grown().length() > kFive;
    });
}

std::vector<Point> fiveThrough(const Board& board, Rule rule, Point point, Stone side)
{
    std::vector<Point> stones;
    for (const Point step : kDirections) {
        const Line line(board, point, side, step);
        const Run run = line.grown();
        if (!line.wins(run, rule))
            continue;
        for (int offset = run.first; offset <= run.last; ++offset)
            stones.push_back(line.pointAt(offset));
        break;
    }
    return stones;
}

std::vector<Point> winningPoints(const Board& board, Rule rule, Stone side)
{
    std::vector<Point> points = board.pointsOf(Stone::None);
    std::erase_if(points, [&](Point point) { return !makesFive(board, rule, point, side); });
    return points;
}

int countFours(const Board& board, Rule rule, Point point, Stone side)
{
    int count = 0;
    for (const Point step : kDirections) {
        const Line line(board, point, side, step);
        const Run run = line.grown();
        if (run.length() < kFive)
            count += line.isStraightFour(run, rule) ? 1 : line.winningEnds(run, rule);
    }
    return count;
}

std::vector<Point> straightFourPoints(const Board& board, Rule rule, Point point, Stone side,
                                      Point step)
{
    const Line line(board, point, side, step);
    const Run run = line.grown();
    std::vector<Point> points;
    for (const int end : {run.first - 1, run.last + 1}) {
        if (line.isEmpty(end) && line.isStraightFour(line.grownBy(run, end), rule))
            points.push_back(line.pointAt(end));
    }
    return points;
}

} // namespace core::omok
