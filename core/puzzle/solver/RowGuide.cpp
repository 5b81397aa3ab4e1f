#include "core/puzzle/solver/RowGuide.h"

#include <algorithm>

namespace core::puzzle {
namespace {

// Tuned on random boards from 6x6 to 10x10.
constexpr int kRowTileCost = 60;
constexpr int kOtherTileCost = 8;
constexpr int kSquaredCost = 1;
constexpr int kBlankCost = 60;

} // namespace

RowGuide::RowGuide(Size size) : m_width(size.width)
{
    for (int home = 0; home < size.cells(); ++home) {
        for (int cell = 0; cell < size.cells(); ++cell)
            m_distances[home][cell] = static_cast<std::uint8_t>(size.distance(home, cell));
    }
    for (int tile = 1; tile < size.cells(); ++tile) {
        for (int cell = 0; cell < size.cells(); ++cell) {
            const int distance = m_distances[tile - 1][cell];
            const int each = tile <= m_width ? kRowTileCost : kOtherTileCost;
            m_costs[tile][cell] =
                static_cast<std::int16_t>(distance * (each + distance * kSquaredCost));
        }
    }
}

RowGuide::Position RowGuide::positionOf(const Board& board) const
{
    Position position;
    position.assign(board);
    for (int tile = 1; tile <= m_width; ++tile) {
        position.cells[tile] = static_cast<std::uint8_t>(board.cellOf(tile));
        position.bound += m_distances[tile - 1][position.cells[tile]];
    }
    return position;
}

void RowGuide::look(const Position& position, int from, Move /*move*/, Step& step) const
{
    const int moved = position.tiles[from];
    const auto& distances = m_distances[moved - 1];
    const int change = moved <= m_width ? distances[position.blank] - distances[from] : 0;
    const int cost = position.cost + m_costs[moved][position.blank] - m_costs[moved][from];

    // Keeps the blank from wandering off while the row is unfinished.
    int toNearestStray = 2 * kMaxSide;
    for (int tile = 1; tile <= m_width; ++tile) {
        const int cell = tile == moved ? position.blank : position.cells[tile];
        const int distance = m_distances[from][cell];
        toNearestStray = std::min(toNearestStray, cell == tile - 1 ? toNearestStray : distance);
    }
    step = {position.bound + change, cost, cost + toNearestStray * kBlankCost};
}

void RowGuide::take(Position& position, int from, const Step& step) const
{
    if (position.tiles[from] <= m_width)
        position.cells[position.tiles[from]] = position.blank;
    position.bound = step.bound;
    position.cost = step.cost;
    position.slideFrom(from);
}

} // namespace core::puzzle
