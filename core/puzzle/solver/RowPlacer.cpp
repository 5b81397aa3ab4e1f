#include "core/puzzle/solver/RowPlacer.h"

#include "core/puzzle/solver/Neighbours.h"

#include <algorithm>
#include <vector>

namespace core::puzzle {
namespace {

/// Breadth-first search for the shortest way to bring one tile of the top row home, when those
/// before it are there already and no other tile matters.
///
/// The last tile cannot get in past a fixed neighbour, so that neighbour is then let out, as far
/// as the two-by-three corner in which the pair can always be turned into place.
class TilePlacement {
public:
    TilePlacement(const Board& board, int tile)
        : m_size(board.size()), m_neighbours(m_size), m_home(tile - 1),
          m_hasPartner(tile == m_size.width), m_fixedCells(m_hasPartner ? m_home - 1 : m_home),
          m_seen((m_hasPartner ? kCornerRows * m_size.width : 1) * m_size.cells() * m_size.cells())
    {
        visit({board.blank(), board.cellOf(tile), m_hasPartner ? m_home - 1 : kNoCell, 0, {}});
    }

    Moves run()
    {
        std::size_t next = 0;
        for (; !isGoal(m_queue.at(next)); ++next) {
            for (const Move move : kAllMoves)
                tryMove(next, move);
        }
        Moves moves;
        for (; next != 0; next = m_queue[next].parent)
            moves.push_back(m_queue[next].move);
        std::reverse(moves.begin(), moves.end());
        return moves;
    }

private:
    static constexpr int kCornerRows = 3;

    /// The cells of the blank, the tile and its partner, and how they came there.
    struct State {
        int blank;
        int tile;
        int partner;
        std::size_t parent;
        Move move;
    };

    bool isGoal(const State& state) const
    {
        return state.tile == m_home && (!m_hasPartner || state.partner == m_home - 1);
    }

    bool isInCorner(int cell) const
    {
        return m_size.row(cell) < kCornerRows && m_size.column(cell) >= m_size.width - 2;
    }

    void tryMove(std::size_t parent, Move move)
    {
        const State state = m_queue[parent];
        const int from = m_neighbours.source(state.blank, move);
        if (from < m_fixedCells || (from == state.partner && !isInCorner(state.blank)))
            return;
        visit({from, from == state.tile ? state.blank : state.tile,
               from == state.partner ? state.blank : state.partner, parent, move});
    }

    void visit(const State& state)
    {
        const int cells = m_size.cells();
        const int key = (std::max(state.partner, 0) * cells + state.tile) * cells + state.blank;
        if (!m_seen[key]) {
            m_seen[key] = true;
            m_queue.push_back(state);
        }
    }

    Size m_size;
    Neighbours m_neighbours;
    int m_home;
    bool m_hasPartner;
    int m_fixedCells;
    std::vector<bool> m_seen;
    std::vector<State> m_queue;
};

} // namespace

Moves placeTopRow(const Board& board)
{
    Board current = board;
    Moves moves;
    for (int tile = 1; tile <= board.size().width; ++tile) {
        const Moves part = TilePlacement(current, tile).run();
        current.slide(part);
        moves.insert(moves.end(), part.begin(), part.end());
    }
    return moves;
}

} // namespace core::puzzle
