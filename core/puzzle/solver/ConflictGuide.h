#pragma once

#include "core/puzzle/solver/Guide.h"

#include <array>
#include <cstdint>

namespace core::puzzle {

/// Manhattan distance plus linear conflicts: a lower bound that needs no tables, for any size.
class ConflictGuide {
public:
    struct Position : Tiles<kMaxCells> {
        int bound = 0;
    };

    struct Step {
        int bound;
    };

    explicit ConflictGuide(Size size);

    Position positionOf(const Board& board) const;
    static int bound(const Position& position) { return position.bound; }
    void look(const Position& position, int from, Move move, Step& step) const;

    static void take(Position& position, int from, const Step& step)
    {
        position.bound = step.bound;
        position.slideFrom(from);
    }

private:
    enum Axis { Rows, Columns };

    /// Two moves for each tile that has to leave the line so that others at home in it can pass.
    int conflicts(const Tiles<kMaxCells>& board, Axis axis, int line) const;

    Size m_size;
    /// By axis and cell: the number of its row or column.
    std::array<std::array<std::uint8_t, kMaxCells>, 2> m_lines{};
};

} // namespace core::puzzle
