#pragma once

#include "core/common/Random.h"
#include "core/gostop/Deal.h"
#include "core/gostop/Move.h"
#include "core/gostop/Position.h"

namespace core::gostop {

/// What the player to move can see: the open position and their own hand. Computer players are
/// given nothing else, so they cannot cheat.
struct SeatView {
    Position position;
    CardSet hand;

    int seat() const { return position.mover; }
    MoveList legalMoves() const { return gostop::legalMoves(position, hand); }
    /// The cards that could be in the stock or in another hand; shaken cards are not among them.
    CardSet unseen() const;

    bool operator==(const SeatView&) const = default;
};

inline SeatView viewOfMover(const Deal& deal)
{
    return {deal.position, deal.moverHand()};
}

/// A deal that looks exactly like `view`, with the unseen cards placed uniformly at random.
Deal imagineDeal(const SeatView& view, common::Random& random);

} // namespace core::gostop
