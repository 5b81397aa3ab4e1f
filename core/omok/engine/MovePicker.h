#pragma once

#include "core/omok/engine/Evaluator.h"
#include "core/omok/engine/Strategy.h"

#include <algorithm>

namespace core::omok::engine {

/// log2(value) in 1/kBit, exact at powers of two and linear between. `value` must be positive.
constexpr int scaledLog2(unsigned value)
{
    const int whole = std::max(static_cast<int>(std::bit_width(value)) - 1, 0);
    return (whole - 1) * kBit + static_cast<int>(std::uint64_t{value} * kBit >> whole);
}

/// Which moves refuted others earlier in this search.
class MoveHistory {
public:
    static constexpr int kLimit = 1024;

    MoveHistory();

    /// `best` refuted the last move, after the moves in `failed` did not.
    void reward(const Position& position, Cell best, std::span<const Cell> failed, int depth,
                int penalty);

    /// Between -kLimit and kLimit.
    int merit(Side side, Cell cell) const { return m_merits[side][cell]; }
    Cell killer(int ply) const { return m_killers[ply]; }
    Cell replyTo(Side side, Cell lastMove) const { return m_replies[side][lastMove]; }

private:
    std::array<std::array<int, kCellCount>, 2> m_merits{};
    std::array<Cell, kMaxPly + 1> m_killers{};
    std::array<std::array<Cell, kCellCount + 1>, 2> m_replies{};
};

/// Hands out a node's moves, best first. The network is asked only once the table's move has
/// failed, which at most nodes is never.
class MovePicker {
public:
    struct Context {
        const Position& position;
        Evaluator& evaluator;
        const MoveHistory& history;
        const Strategy& strategy;
    };

    struct Pick {
        Cell move = kNoCell;
        int surprise = 0; ///< -log2 of the move's chance of being best, in 1/kBit.
    };

    /// `first` is skipped unless it is among `cells`, which must outlive the picker.
    MovePicker(const Context& context, const CellSet& cells, Cell first);

    /// kNoCell when none is left.
    Pick next();

private:
    enum class Stage : std::uint8_t { First, Rate, Rest };

    void rate();

    const Context& m_context;
    const CellSet& m_cells;
    Cell m_first;
    Stage m_stage = Stage::First;
    int m_count = 0;
    int m_totalLogit = 0;
    std::array<int, kCellCount> m_keys; ///< Logit above, cell below; filled by rate().
};

} // namespace core::omok::engine
