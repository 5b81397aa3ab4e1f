#pragma once

#include "core/gostop/Move.h"
#include "core/gostop/SeatView.h"

namespace core::gostop {

/// The greedy measure of some cards: bright 8, animal 4, ribbon 3, junk by its value.
int faceValue(CardSet cards, const Rules& rules);

/// The `easy` player, which is also the yardstick for the others: it takes the dearest capture on
/// offer, never shakes and always stops. The deal must not be over.
Move easyMove(const SeatView& view);

} // namespace core::gostop
