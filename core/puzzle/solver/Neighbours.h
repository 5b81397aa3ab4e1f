#pragma once

#include "core/puzzle/Board.h"

#include <array>
#include <cstdint>

namespace core::puzzle {

/// Board::source as a table, for inner loops.
class Neighbours {
public:
    explicit Neighbours(Size size)
    {
        for (int cell = 0; cell < size.cells(); ++cell) {
            for (const Move move : kAllMoves) {
                m_sources[cell][indexOf(move)] =
                    static_cast<std::int16_t>(size.neighbour(cell, opposite(move)));
            }
        }
    }

    /// The cell whose tile `move` slides into `blank`, or kNoCell.
    int source(int blank, Move move) const { return m_sources[blank][indexOf(move)]; }

private:
    std::array<std::array<std::int16_t, kAllMoves.size()>, kMaxCells> m_sources{};
};

} // namespace core::puzzle
