#pragma once

#include "core/baseball/Scoresheet.h"

#include <optional>

namespace core::baseball {

/// The most guesses that the stored strategies ever need.
inline constexpr int kBookGuessLimit = 7;

struct BookMove {
    Code guess;
    double meanGuesses = 0; ///< Still to make, this one included.
};

/// The next guess of the stored optimal strategy for three or four different digits from 0 to 9.
/// It also covers a sheet that follows the strategy with other names for the digits or another
/// order of the places. Empty off that tree, and where fewer than two candidates are left.
std::optional<BookMove> bookMove(const Scoresheet& sheet);

} // namespace core::baseball
