#include "core/gostop/player/Sampler.h"

#include "core/gostop/Dealing.h"
#include "core/gostop/player/Tuned.h"

#include <algorithm>
#include <span>

namespace core::gostop {

std::size_t clueOf(Card card, const Seat& seat, CardSet table, CardSet unseen)
{
    // Each case has a run of clues, one for every number of cards that can then be unseen.
    constexpr std::array<std::size_t, kCardsPerMonth> kByTableCards{0, 4, 7, 9};
    constexpr std::size_t kDiscarded = 10;
    constexpr std::size_t kPassedOver = 13;
    constexpr std::size_t kBonus = 16;

    if (card.isBonus())
        return kBonus;
    const CardSet month = cardsOfMonth(card.month());
    const auto others = static_cast<std::size_t>((unseen & month).size() - 1);
    if (seat.passedOver.intersects(month - seat.discarded))
        return kPassedOver + others;
    if (seat.discarded.intersects(month))
        return kDiscarded + others;
    return kByTableCards[static_cast<std::size_t>((table & month).size())] + others;
}

Sampler::Sampler(const SeatView& view)
    : Sampler(view, view.position.rules.isMatgo() ? kMatgoOdds : kGoStopOdds)
{
}

Sampler::Sampler(const SeatView& view, const HoldingOdds& odds) : m_unseen(toList(view.unseen()))
{
    const Position& position = view.position;
    const CardSet unseen = view.unseen();
    m_known.position = position;
    m_known.position.stockSize = 0;
    for (int seat = 0; seat < position.rules.players; ++seat) {
        m_known.hands[seat] = seat == view.seat() ? view.hand : position.seats[seat].shown;
        const auto turns = static_cast<std::size_t>(position.seats[seat].turnsTaken);
        const auto& byClue = odds[std::min(turns, kMostTurns - 1)];
        for (const Card card : unseen) {
            m_odds[seat][static_cast<std::size_t>(card.index())] =
                byClue[clueOf(card, position.seats[seat], position.table, unseen)];
        }
    }
}

Deal Sampler::imagine(common::Random& random)
{
    Deal deal = m_known;
    std::span<Card> left(m_unseen);
    for (int seat = 0; seat < deal.position.rules.players; ++seat) {
        int missing = deal.position.seats[seat].handSize - deal.hands[seat].size();
        while (missing > 0) {
            Card& card =
                left[static_cast<std::size_t>(random.below(static_cast<int>(left.size())))];
            if (random.unit() >= m_odds[seat][static_cast<std::size_t>(card.index())])
                continue;
            deal.hands[seat].add(card);
            --missing;
            std::swap(card, left.front());
            left = left.subspan(1);
        }
    }
    random.shuffle(left);
    for (const Card card : left)
        deal.putOnStock(card);
    return deal;
}

} // namespace core::gostop
