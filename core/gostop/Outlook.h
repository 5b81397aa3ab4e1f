#pragma once

#include "core/gostop/Position.h"
#include "core/gostop/Score.h"

#include <vector>

namespace core::gostop {

/// A set that one more card would complete.
struct NearSet {
    Combination combination;
    /// Any one of these completes it. None has been captured by anybody.
    CardSet missing;
};

/// What a watchful player would notice about one pile, from the open position alone.
struct Outlook {
    std::vector<NearSet> nearSets;
    /// The player would pay the penalty, and an opponent is at or near the points that bring it.
    bool risksJunkPenalty = false;
    bool risksBrightPenalty = false;
};

Outlook outlookFor(const Position& position, int seat);

} // namespace core::gostop
