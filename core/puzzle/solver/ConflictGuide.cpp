#include "core/puzzle/solver/ConflictGuide.h"

#include <algorithm>
#include <cstdlib>

namespace core::puzzle {

ConflictGuide::ConflictGuide(Size size) : m_size(size)
{
    for (int cell = 0; cell < size.cells(); ++cell) {
        m_lines[Rows][cell] = static_cast<std::uint8_t>(size.row(cell));
        m_lines[Columns][cell] = static_cast<std::uint8_t>(size.column(cell));
    }
}

ConflictGuide::Position ConflictGuide::positionOf(const Board& board) const
{
    Position position;
    position.assign(board);
    for (int tile = 1; tile < m_size.cells(); ++tile)
        position.bound += m_size.distance(board.cellOf(tile), tile - 1);
    for (int row = 0; row < m_size.height; ++row)
        position.bound += conflicts(position, Rows, row);
    for (int column = 0; column < m_size.width; ++column)
        position.bound += conflicts(position, Columns, column);
    return position;
}

void ConflictGuide::look(const Position& position, int from, Move move, Step& step) const
{
    const Axis axis = move == Move::Up || move == Move::Down ? Rows : Columns;
    const int home = m_lines[axis][position.tiles[from] - 1];
    const int before = std::abs(m_lines[axis][from] - home);
    const int after = std::abs(m_lines[axis][position.blank] - home);
    step.bound = position.bound + after - before;
    if (before == 0 || after == 0) {
        Position moved = position;
        moved.slideFrom(from);
        step.bound += conflicts(moved, axis, home) - conflicts(position, axis, home);
    }
}

int ConflictGuide::conflicts(const Tiles<kMaxCells>& board, Axis axis, int line) const
{
    // The tiles that may stay are a longest increasing subsequence. Counting reversed pairs
    // instead would overestimate.
    std::array<int, kMaxSide> smallestEnds{};
    int longest = 0;
    int atHome = 0;
    for (int place = 0; place < (axis == Rows ? m_size.width : m_size.height); ++place) {
        const int tile =
            board.tiles[axis == Rows ? m_size.cell(line, place) : m_size.cell(place, line)];
        if (tile == kBlank || m_lines[axis][tile - 1] != line)
            continue;
        ++atHome;
        int length = 0;
        while (length < longest && smallestEnds[length] < tile)
            ++length;
        smallestEnds[length] = tile;
        longest = std::max(longest, length + 1);
    }
    return 2 * (atHome - longest);
}

} // namespace core::puzzle
