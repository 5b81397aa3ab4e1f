#include "core/puzzle/solver/PatternSpace.h"

#include "core/puzzle/solver/Neighbours.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace core::puzzle {
namespace {

constexpr int kCellSetBits = 32;

constexpr auto kBinomials = [] {
    std::array<std::array<std::uint32_t, PatternSpace::kMaxTiles + 1>, kCellSetBits> table{};
    table[0][0] = 1;
    for (std::size_t n = 1; n < table.size(); ++n) {
        table[n][0] = 1;
        for (std::size_t k = 1; k < table[n].size(); ++k)
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
    }
    return table;
}();

constexpr std::uint32_t cellBit(int cell)
{
    return std::uint32_t{1} << cell;
}

/// How many smaller numbers have as many bits set.
std::uint32_t rankOfSet(std::uint32_t set)
{
    std::uint32_t rank = 0;
    for (int member = 1; set != 0; set &= set - 1, ++member)
        rank += kBinomials[std::countr_zero(set)][member];
    return rank;
}

/// The next larger number with as many bits set.
std::uint32_t nextSet(std::uint32_t set)
{
    const std::uint32_t carried = set + cellBit(std::countr_zero(set));
    return carried | ((set ^ carried) >> (std::countr_zero(set) + 2));
}

int membersBefore(std::uint32_t set, int cell)
{
    return std::popcount(set & (cellBit(cell) - 1));
}

/// The permutation's position in dictionary order.
std::uint16_t rankOfOrder(std::span<const int> sequence)
{
    std::size_t rank = 0;
    for (std::size_t place = 0; place < sequence.size(); ++place) {
        rank *= sequence.size() - place;
        for (const int later : sequence.subspan(place + 1))
            rank += later < sequence[place] ? 1 : 0;
    }
    return static_cast<std::uint16_t>(rank);
}

/// The order after the tile read at `from` comes to be read at `to`.
std::uint16_t rankAfterPassing(std::span<const int> sequence, int from, int to)
{
    std::array<int, PatternSpace::kMaxTiles> moved{};
    std::copy(sequence.begin(), sequence.end(), moved.begin());
    const int step = to > from ? 1 : -1;
    for (int place = from; place != to; place += step)
        std::swap(moved[place], moved[place + step]);
    return rankOfOrder({moved.data(), sequence.size()});
}

} // namespace

PatternSpace::PatternSpace(Size size, int tileCount)
    : m_size(size), m_tileCount(tileCount), m_edgesPerShape(tileCount * kAllMoves.size())
{
    listShapes();
    listEdges();
    listOrders();
}

std::size_t PatternSpace::bytes() const
{
    return std::span(m_shapes).size_bytes() + std::span(m_firstShapes).size_bytes() +
           std::span(m_edges).size_bytes() + std::span(m_reorderings).size_bytes() +
           m_places.size();
}

PatternSpace::State PatternSpace::stateOf(std::span<const int> cells, int blank) const
{
    CellSet taken = 0;
    for (const int cell : cells)
        taken |= cellBit(cell);
    std::vector<int> sequence(cells.size());
    for (int slot = 0; slot < m_tileCount; ++slot)
        sequence[membersBefore(taken, cells[slot])] = slot;
    return {shapeOf(taken, blank), rankOfOrder(sequence)};
}

void PatternSpace::listShapes()
{
    const CellSet all = cellBit(m_size.cells()) - 1;
    CellSet leftEdge = 0;
    for (int row = 0; row < m_size.height; ++row)
        leftEdge |= cellBit(m_size.cell(row, 0));
    const auto withNeighbours = [&](CellSet set) {
        return set | (set << m_size.width) | (set >> m_size.width) | ((set << 1U) & ~leftEdge) |
               ((set & ~leftEdge) >> 1U);
    };

    for (CellSet taken = cellBit(m_tileCount) - 1; taken <= all; taken = nextSet(taken)) {
        m_firstShapes.push_back(static_cast<std::uint32_t>(m_shapes.size()));
        for (CellSet free = all & ~taken; free != 0;) {
            CellSet region = 0;
            for (CellSet grown = cellBit(std::countr_zero(free)); grown != region;) {
                region = grown;
                grown = withNeighbours(region) & free;
            }
            m_shapes.push_back({taken, region});
            free &= ~region;
        }
    }
}

void PatternSpace::listEdges()
{
    const Neighbours neighbours(m_size);
    m_edges.reserve(m_shapes.size() * m_edgesPerShape);
    for (const Shape shape : m_shapes) {
        for (CellSet rest = shape.taken; rest != 0; rest &= rest - 1) {
            const int from = std::countr_zero(rest);
            for (const Move move : kAllMoves)
                m_edges.push_back(edgeOf(shape, from, neighbours.source(from, opposite(move))));
        }
    }
}

PatternSpace::Edge PatternSpace::edgeOf(Shape shape, int from, int to) const
{
    if (to == kNoCell || (shape.blankRegion & cellBit(to)) == 0)
        return {0, kBlocked};
    const CellSet taken = shape.taken ^ cellBit(from) ^ cellBit(to);
    const int oldPlace = membersBefore(shape.taken, from);
    const int newPlace = membersBefore(taken, to);
    const auto passing = static_cast<std::uint32_t>(oldPlace * m_tileCount + newPlace);
    return {shapeOf(taken, from), oldPlace == newPlace ? kSameOrder : passing};
}

void PatternSpace::listOrders()
{
    m_orderCount = 1;
    for (int factor = 2; factor <= m_tileCount; ++factor)
        m_orderCount *= factor;
    m_places.resize(m_orderCount * kMaxTiles);
    m_reorderings.resize(m_orderCount * m_tileCount * m_tileCount);

    std::vector<int> sequence(m_tileCount);
    std::iota(sequence.begin(), sequence.end(), 0);
    for (std::size_t order = 0; order < m_orderCount; ++order) {
        for (int from = 0; from < m_tileCount; ++from) {
            m_places[order * kMaxTiles + sequence[from]] = static_cast<std::uint8_t>(from);
            for (int to = 0; to < m_tileCount; ++to) {
                m_reorderings[(from * m_tileCount + to) * m_orderCount + order] =
                    rankAfterPassing(sequence, from, to);
            }
        }
        std::next_permutation(sequence.begin(), sequence.end());
    }
}

std::uint32_t PatternSpace::shapeOf(CellSet taken, int blank) const
{
    std::uint32_t shape = m_firstShapes[rankOfSet(taken)];
    while ((m_shapes[shape].blankRegion & cellBit(blank)) == 0)
        ++shape;
    return shape;
}

} // namespace core::puzzle
