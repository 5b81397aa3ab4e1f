#pragma once

#include "core/puzzle/solver/Guide.h"

#include <array>
#include <cstdint>

namespace core::puzzle {

/// Steers a beam search whose goal is only the top row. It also gives a little credit for moving
/// the other tiles homeward, which shortens the later stages.
class RowGuide {
public:
    struct Position : Tiles<kMaxCells> {
        std::array<std::uint8_t, kMaxSide + 1> cells{}; ///< By tile, for those of the top row.
        int bound = 0;
        int cost = 0; ///< Relative to the start of the search.
    };

    struct Step {
        int bound;
        int cost;
        int score;
    };

    explicit RowGuide(Size size);

    Position positionOf(const Board& board) const;
    static int bound(const Position& position) { return position.bound; }
    void look(const Position& position, int from, Move move, Step& step) const;
    void take(Position& position, int from, const Step& step) const;

private:
    template <typename T>
    using CellTable = std::array<std::array<T, kMaxCells>, kMaxCells>;

    int m_width;
    CellTable<std::uint8_t> m_distances{};
    CellTable<std::int16_t> m_costs{}; ///< By tile and cell.
};

} // namespace core::puzzle
