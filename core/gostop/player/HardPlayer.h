#pragma once

#include "core/common/StopFlag.h"
#include "core/gostop/SeatView.h"

#include <cstdint>

namespace core::gostop {

/// The simulated deals behind one decision of the `hard` player. Its effort is a count and not a
/// time, so that a seed gives the same game on every machine.
constexpr int kHardRollouts = 16000;

struct SearchResult {
    Move move;
    /// The number played, which is 0 for a forced move.
    int rollouts = 0;
};

/// Chooses by sequential halving: each round plays every remaining move out in the same imagined
/// deals and drops the worse half. Every remaining move gets at least one rollout a round, so a
/// tiny `rollouts` is exceeded. The deal must not be over.
SearchResult searchMove(const SeatView& view, std::uint64_t seed, int rollouts,
                        const common::StopFlag& stop = {});

} // namespace core::gostop
