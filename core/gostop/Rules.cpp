#include "core/gostop/Rules.h"

#include <algorithm>

namespace core::gostop {

Rules Rules::standard(int players)
{
    Rules rules;
    rules.players = players;
    return rules;
}

Rules Rules::basic(int players)
{
    Rules rules = standard(players);
    rules.bonusCards = BonusCards::None;
    rules.fourOnTable = FourOnTable::Redeal;
    rules.carryLimit = CarryLimit::None;
    rules.sidePayments = false;
    rules.shakesAndBombs = false;
    rules.multipliers = false;
    rules.fixedWins = false;
    rules.doubleJunk = false;
    return rules;
}

int Rules::chongtongPoints() const
{
    if (!isMatgo())
        return 5;
    return chongtongPaysTen ? 10 : 7;
}

bool Rules::bonusCardSteals() const
{
    return bonusSteals == BonusSteals::Always ||
           (bonusSteals == BonusSteals::MatgoOnly && isMatgo());
}

int Rules::carry(int draws) const
{
    if (!multipliers || carryLimit == CarryLimit::None)
        return 1;
    return 1 << std::min(draws, carryLimit == CarryLimit::Double ? 1 : 3);
}

CardSet Rules::deck() const
{
    switch (bonusCards) {
    case BonusCards::Two: return kMonthCards | CardSet{kBonusTwo, kBonusThree};
    case BonusCards::Three: return kMonthCards | kBonusCards;
    case BonusCards::None: break;
    }
    return kMonthCards;
}

} // namespace core::gostop
