#pragma once

#include "core/omok/engine/Score.h"

#include <cstdint>
#include <string_view>

namespace core::omok::review {

// Winning chance given away.
inline constexpr double kInaccuracyLoss = 0.10;
inline constexpr double kMistakeLoss = 0.18;
inline constexpr double kBlunderLoss = 0.30;

/// In order of seriousness.
enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder, MissedWin };

/// Whether there was a clearly better move.
constexpr bool isFault(Grade grade)
{
    return grade >= Grade::Inaccuracy;
}

/// Compares a move with the best one. Both scores are for the player who moved, counted from
/// before the move.
Grade gradeOf(engine::Score best, engine::Score played);

/// best, good, inaccuracy, mistake, blunder or missed-win.
std::string_view toText(Grade grade);

} // namespace core::omok::review
