#pragma once

#include "core/gostop/Card.h"
#include "core/gostop/Move.h"
#include "core/gostop/Position.h"

#include <array>
#include <cstddef>
#include <type_traits>

namespace core::gostop {

/// Three players with three bonus cards leave the largest stock.
constexpr std::size_t kMaxStock = 24;

/// The whole state of one deal: a plain value that is cheap to copy. Dealing.h makes one and
/// Referee.h plays it.
struct Deal {
    Position position;
    PerSeat<CardSet> hands;
    /// The first `position.stockSize` entries, bottom card first.
    std::array<Card, kMaxStock> stock{};

    CardSet moverHand() const { return hands[position.mover]; }
    bool isLegal(Move move) const { return gostop::isLegal(position, moverHand(), move); }
    MoveList legalMoves() const { return gostop::legalMoves(position, moverHand()); }

    void addToHand(int seat, Card card)
    {
        hands[seat].add(card);
        ++position.seats[seat].handSize;
    }
    void removeFromHand(int seat, CardSet cards)
    {
        hands[seat] -= cards;
        position.seats[seat].shown -= cards;
        position.seats[seat].handSize -= cards.size();
    }
    /// `depth` 0 is the bottom card.
    Card stockCard(int depth) const { return stock[static_cast<std::size_t>(depth)]; }
    void putOnStock(Card card) { stock[static_cast<std::size_t>(position.stockSize++)] = card; }
    Card takeFromStock() { return stockCard(--position.stockSize); }

    bool operator==(const Deal&) const = default;
};

static_assert(std::is_trivially_copyable_v<Deal>, "searches copy deals by the million");

} // namespace core::gostop
