#pragma once

#include "core/gostop/Deal.h"
#include "core/gostop/Event.h"
#include "core/gostop/Move.h"

namespace core::gostop {

/// Makes a legal move and carries the deal on to its next decision, or to its end.
/// What happens on the way is appended to `steps`, if given; without it nothing is allocated.
void play(Deal& deal, Move move, Steps* steps = nullptr);

/// The cards that a pile surrenders for a debt of junk value.
CardSet junkToSurrender(CardSet captured, int debt, const Rules& rules);

} // namespace core::gostop
