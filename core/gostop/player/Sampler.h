#pragma once

#include "core/common/Random.h"
#include "core/gostop/SeatView.h"

#include <array>
#include <cstddef>
#include <vector>

namespace core::gostop {

/// An unseen card's clue is how many of its month are unseen, together with what the player has
/// done about that month or, failing that, how many of it lie on the table.
constexpr std::size_t kClueCount = 17;
constexpr std::size_t kMostTurns = 10;

/// By the turns that a player has taken and then by clue, the relative odds, at most 1, that they
/// hold an unseen card. Somebody who has left a stack lying, say, is unlikely to hold its match.
using HoldingOdds = std::array<std::array<float, kClueCount>, kMostTurns>;

/// `card` must be one of `unseen`.
std::size_t clueOf(Card card, const Seat& seat, CardSet table, CardSet unseen);

/// Imagines deals that look exactly like a view, with likely hands more often than unlikely ones.
class Sampler {
public:
    /// Uses the tuned odds.
    explicit Sampler(const SeatView& view);
    /// No odds may be 0.
    Sampler(const SeatView& view, const HoldingOdds& odds);

    Deal imagine(common::Random& random);

private:
    /// Everything that the view tells, with an empty stock.
    Deal m_known;
    std::vector<Card> m_unseen;
    PerSeat<std::array<float, kCardCount>> m_odds;
};

} // namespace core::gostop
