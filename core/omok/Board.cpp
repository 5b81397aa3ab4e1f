#include "core/omok/Board.h"

#include <stdexcept>

namespace core::omok {

Board::Board(int size) : m_size(size)
{
    if (!isValidSize(size))
        throw std::invalid_argument("board size out of range");
}

std::vector<Point> Board::pointsOf(Stone stone) const
{
    std::vector<Point> points;
    for (int x = 0; x < m_size; ++x) {
        for (int y = 0; y < m_size; ++y) {
            if (at({x, y}) == stone)
                points.push_back({x, y});
        }
    }
    return points;
}

} // namespace core::omok
