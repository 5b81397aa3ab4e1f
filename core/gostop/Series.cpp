#include "core/gostop/Series.h"

namespace core::gostop {

Series Series::after(const Position& position) const
{
    const bool drawn = position.winner == kNobody;
    Series next{.dealsPlayed = dealsPlayed + 1,
                .dealer = drawn ? position.dealer : position.winner,
                .draws = drawn ? draws + 1 : 0,
                .totals = totals};
    const Settlement settlement = settle(position);
    for (int seat = 0; seat < position.rules.players; ++seat)
        next.totals[seat] += settlement.net[seat];
    return next;
}

} // namespace core::gostop
