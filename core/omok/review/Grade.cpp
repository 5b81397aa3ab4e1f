#include "core/omok/review/Grade.h"

#include <array>

namespace core::omok::review {
namespace {

/// A win that a player can be expected to see, in the winner's moves.
constexpr int kVisibleWin = 5;
/// A five or a straight four: what follows an ignored threat.
constexpr int kImmediateWin = 2;
constexpr int kWorthwhileDelay = 3;
/// Below this winning chance, the differences between moves are mostly the search's noise.
constexpr double kFaintestChance = 0.01;

/// White begins with fewer points than an inaccuracy costs, and can still throw them away.
bool wastesASmallChance(engine::Score best, engine::Score played)
{
    return best.winningChance() >= kFaintestChance &&
           played.winningChance() <= best.winningChance() / 10;
}

} // namespace

Grade gradeOf(engine::Score best, engine::Score played)
{
    if (played >= best)
        return Grade::Best;
    const double loss = best.winningChance() - played.winningChance();

    if (best.isWin()) {
        if (best.moves() == 1)
            return Grade::MissedWin;
        // A long win may survive the move without the search proving it again.
        const bool stillWinning =
            played.isWin() || (best.moves() > kVisibleWin && loss < kInaccuracyLoss);
        return stillWinning ? Grade::Good : Grade::MissedWin;
    }
    if (best.isLoss()) {
        const bool gaveUp =
            played.moves() <= kImmediateWin && best.moves() >= played.moves() + kWorthwhileDelay;
        return gaveUp ? Grade::Mistake : Grade::Good;
    }
    if (loss >= kBlunderLoss)
        return Grade::Blunder;
    if (played.isLoss()) {
        const bool wasHopeless = loss < kInaccuracyLoss && played.moves() > kVisibleWin;
        return wasHopeless ? Grade::Inaccuracy : Grade::Blunder;
    }
    if (loss >= kMistakeLoss)
        return Grade::Mistake;
    return loss >= kInaccuracyLoss || wastesASmallChance(best, played) ? Grade::Inaccuracy
                                                                       : Grade::Good;
}

std::string_view toText(Grade grade)
{
    constexpr std::array<std::string_view, 6> kNames{"best",    "good",    "inaccuracy",
                                                     "mistake", "blunder", "missed-win"};
    return kNames.at(static_cast<std::size_t>(grade));
}

} // namespace core::omok::review
