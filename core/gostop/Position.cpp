#include "core/gostop/Position.h"

namespace core::gostop {

namespace {

std::size_t bonusNumber(Card bonus)
{
    return static_cast<std::size_t>(bonus.index() - kMonthCardCount);
}

} // namespace

int Position::tableMonth(Card card) const
{
    return card.isBonus() ? buriedUnder[bonusNumber(card)] : card.month();
}

void Position::bury(Card bonus, int month)
{
    table.add(bonus);
    buriedUnder[bonusNumber(bonus)] = static_cast<std::uint8_t>(month);
}

CardSet Position::tableCards(int month) const
{
    CardSet cards = table & cardsOfMonth(month);
    for (const Card bonus : table& kBonusCards) {
        if (tableMonth(bonus) == month)
            cards.add(bonus);
    }
    return cards;
}

CardSet Position::choices() const
{
    if (phase == Phase::ChooseForPlayed)
        return tableCards(turn.played.first().month());
    if (phase == Phase::ChooseForFlipped)
        return tableCards(turn.flipped.first().month());
    return {};
}

CardSet Position::faceUp() const
{
    CardSet cards = table | turn.played | turn.flipped | turn.setAside;
    for (const Seat& seat : seats.values)
        cards |= seat.captured;
    return cards;
}

} // namespace core::gostop
