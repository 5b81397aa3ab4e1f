#include "core/gostop/SeatView.h"

#include <array>
#include <span>

namespace core::gostop {

CardSet SeatView::unseen() const
{
    CardSet cards = position.rules.deck() - position.faceUp() - hand;
    for (const Seat& other : position.seats.values)
        cards -= other.shown;
    return cards;
}

Deal imagineDeal(const SeatView& view, common::Random& random)
{
    std::array<Card, kCardCount> storage;
    std::size_t count = 0;
    for (const Card card : view.unseen())
        storage[count++] = card;
    std::span<Card> unseen(storage.data(), count);
    random.shuffle(unseen);

    Deal deal;
    deal.position = view.position;
    auto next = unseen.begin();
    for (int seat = 0; seat < view.position.rules.players; ++seat) {
        const Seat& known = view.position.seats[seat];
        deal.hands[seat] = seat == view.seat() ? view.hand : known.shown;
        for (int held = deal.hands[seat].size(); held < known.handSize; ++held)
            deal.hands[seat].add(*next++);
    }
    deal.position.stockSize = 0;
    while (next != unseen.end())
        deal.putOnStock(*next++);
    return deal;
}

} // namespace core::gostop
