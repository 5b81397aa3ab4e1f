#pragma once

#include "core/puzzle/Board.h"

#include <cstdint>
#include <span>
#include <vector>

namespace core::puzzle {

/// Every way to stand a few chosen tiles on a board whose other tiles are all alike.
///
/// A state has two parts. Its *shape* is the set of cells taken and the region of free cells that
/// holds the blank. Its *order* is the rank of the permutation in which the tiles are met when
/// reading row by row. A move leads from shape to shape whatever the order, and changes the order
/// only when a tile passes others going up or down. So all the orders of one shape can be kept as
/// one bit set and moved together, which is what makes the tables quick to build.
class PatternSpace {
public:
    static constexpr int kMaxTiles = 7;

    struct State {
        std::uint32_t shape = 0;
        std::uint16_t order = 0;

        bool operator==(const State&) const = default;
    };

    /// One tile's move out of a shape.
    struct Edge {
        std::uint32_t shape : 24;
        /// For reordering(); kSameOrder if the tile passes no other, kBlocked if it cannot move.
        std::uint32_t reordering : 8;
    };
    static constexpr std::uint32_t kSameOrder = 0;
    static constexpr std::uint32_t kBlocked = 255;

    /// The board must have fewer than 32 cells.
    PatternSpace(Size size, int tileCount);

    Size size() const { return m_size; }
    int tileCount() const { return m_tileCount; }
    std::size_t shapeCount() const { return m_shapes.size(); }
    std::size_t orderCount() const { return m_orderCount; }
    std::size_t bytes() const;

    /// The state with the i-th chosen tile on `cells[i]`.
    State stateOf(std::span<const int> cells, int blank) const;

    std::span<const Edge> edges(std::size_t shape) const
    {
        return {m_edges.data() + shape * m_edgesPerShape, m_edgesPerShape};
    }

    /// Maps each order to the one that follows it along the edge.
    const std::uint16_t* reordering(Edge edge) const
    {
        return m_reorderings.data() + edge.reordering * m_orderCount;
    }

    State follow(State state, Edge edge) const
    {
        return {edge.shape, reordering(edge)[state.order]};
    }

    /// The state after the `slot`-th chosen tile makes `move`, which must be possible.
    State after(State state, int slot, Move move) const
    {
        const std::size_t place = m_places[state.order * kMaxTiles + slot];
        return follow(state, edges(state.shape)[place * kAllMoves.size() + indexOf(move)]);
    }

private:
    using CellSet = std::uint32_t;

    struct Shape {
        CellSet taken;
        CellSet blankRegion;
    };

    void listShapes();
    void listEdges();
    void listOrders();
    Edge edgeOf(Shape shape, int from, int to) const;
    std::uint32_t shapeOf(CellSet taken, int blank) const;

    Size m_size;
    int m_tileCount;
    std::size_t m_edgesPerShape;
    std::size_t m_orderCount = 0;
    std::vector<Shape> m_shapes;
    std::vector<std::uint32_t> m_firstShapes; ///< By the rank of the set of cells taken.
    std::vector<Edge> m_edges;
    std::vector<std::uint16_t> m_reorderings;
    std::vector<std::uint8_t> m_places; ///< By order and slot: how many tiles are read before it.
};

} // namespace core::puzzle
