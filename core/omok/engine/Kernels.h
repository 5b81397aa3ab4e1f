#pragma once

#include "core/omok/engine/Network.h"
#include "core/omok/engine/Position.h"

#include <span>

namespace core::omok::engine {

/// The network's inner loops. Every implementation gives exactly the same numbers: sums wrap
/// round, and layer outputs saturate.
struct Kernels {
    /// The fastest that this processor runs.
    static const Kernels& best();
    static const Kernels& portable();
    /// Null where the compiler or the processor lacks the instructions.
    static const Kernels* avx2();

    /// Takes each changed cell's old features out of `sum` and adds its new ones.
    void (*update)(const Embedding&, std::span<const CellChange> changes, Features& sum);
    void (*hidden)(const HiddenLayer&, const Features& sum, HiddenUnits& units);
    void (*policy)(const PolicyLayer&, const HiddenUnits& units, Features& direction);
    /// Multiplies each cell's features by `direction`.
    void (*logits)(const Embedding&, const Features& direction, std::span<const CellPatterns> cells,
                   int* logits);
};

} // namespace core::omok::engine
