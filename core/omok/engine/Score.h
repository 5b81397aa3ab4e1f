#pragma once

#include <cmath>
#include <compare>

namespace core::omok::engine {

/// How good a position is for one side. Higher is better, and a nearer win beats a farther one.
struct Score {
    /// A five on the board. A forced win scores this less the plies that it takes.
    static constexpr int kFive = 8000;
    static constexpr int kSlowestWin = kFive - 500;
    /// The points that multiply the odds of winning by e.
    static constexpr int kOddsScale = 200;

    int value = 0;

    constexpr bool isWin() const { return value >= kSlowestWin; }
    constexpr bool isLoss() const { return value <= -kSlowestWin; }
    constexpr bool isDecided() const { return isWin() || isLoss(); }

    /// For a decided score, the moves of both sides up to and including the five; otherwise 0.
    /// There may be a faster win.
    constexpr int plies() const { return isDecided() ? kFive - (isWin() ? value : -value) : 0; }
    /// The N of "wins in N": the winner's own moves among plies().
    constexpr int moves() const { return (plies() + 1) / 2; }

    /// From 0 to 1, a draw counting half. Exactly 0 or 1 only when decided.
    double winningChance() const
    {
        if (isDecided())
            return isWin() ? 1.0 : 0.0;
        return 1.0 / (1.0 + std::exp(-static_cast<double>(value) / kOddsScale));
    }

    /// The same position as the other side sees it.
    constexpr Score operator-() const { return {-value}; }
    friend constexpr auto operator<=>(const Score&, const Score&) = default;
};

} // namespace core::omok::engine
