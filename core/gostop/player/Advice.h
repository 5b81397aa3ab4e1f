#pragma once

#include "core/common/StopFlag.h"
#include "core/gostop/SeatView.h"
#include "core/gostop/player/Reason.h"

#include <cstdint>
#include <vector>

namespace core::gostop {

constexpr int kAdviceRollouts = 60000;

/// How one move fared in simulation.
struct Prospect {
    Move move;
    /// The mean of the seat's net points for the whole deal.
    double expectedPoints = 0;
    double winChance = 0;
    /// The standard error of the gap between its expected points and the best move's.
    double gapError = 0;

    bool operator==(const Prospect&) const = default;
};

struct Advice {
    /// Every different legal move, by falling expected points.
    std::vector<Prospect> prospects;
    /// For the best move.
    Reason reason;

    Move best() const { return prospects.front().move; }
    /// The entry of a legal move, or of the same move with a twin card.
    const Prospect& prospectOf(Move move) const;

    bool operator==(const Advice&) const = default;
};

/// Plays every move out in the same imagined deals, sharing `rollouts` equally. The same arguments
/// give the same advice unless `stop` cuts it short. The deal must not be over.
Advice advise(const SeatView& view, std::uint64_t seed, const common::StopFlag& stop = {},
              int rollouts = kAdviceRollouts);

} // namespace core::gostop
