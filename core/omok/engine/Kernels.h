#pragma once

#include "core/omok/engine/Network.h"

#include <span>

namespace core::omok::engine {

/// The network's row for each line through each cell, at kDirectionCount * cell + direction.
using BoardLines = std::array<std::uint16_t, kDirectionCount * kCellCount>;

/// One of the BoardLines, and the row that it selected before its present one.
struct LineChange {
    std::uint16_t line;
    std::uint16_t before;
};

using CellRows = std::array<const Row*, kDirectionCount>;

/// The rows of the cell that `line` belongs to. The one at `turn` is that of `line ^ turn`.
inline CellRows rowsAt(const Row* rows, const BoardLines& lines, unsigned line)
{
    return {&rows[lines[line]], &rows[lines[line ^ 1U]], &rows[lines[line ^ 2U]],
            &rows[lines[line ^ 3U]]};
}

/// All that the network sums over the board.
struct Sums {
    Row pooled{};
    std::array<std::array<std::int16_t, layout::kGates>, kTrackCount> tracks{};
};

/// The network's inner loops. Every implementation gives exactly the same numbers: sums wrap
/// round, layer outputs saturate, and a product with a track is rounded to its upper 17 bits.
struct Kernels {
    /// The fastest that this processor runs.
    static const Kernels& best();
    static const Kernels& portable();
    // Null where the compiler or the processor lacks the instructions.
    static const Kernels* avx2();
    static const Kernels* neon();

    /// `after` is `before` with each changed cell's old features taken out and its new ones added.
    /// No cell may change twice.
    void (*update)(const Row* rows, const BoardLines&, std::span<const LineChange> changes,
                   const Sums& before, Sums& after);
    void (*hidden)(const HiddenLayer&, const std::int16_t* pooled, std::int16_t* units);
    void (*deep)(const DeepLayer&, const std::int16_t* units, std::int16_t* deepUnits);
    void (*policy)(const PolicyLayer&, const std::int16_t* units, std::int16_t* direction);
    /// Multiplies each cell's features and reach by `direction`.
    void (*logits)(const Row* rows, const BoardLines&, const Sums&, const Row& direction,
                   std::span<const Cell> cells, int* logits);
};

} // namespace core::omok::engine
