#pragma once

#include <cstdint>

namespace core::baseball {

/// One decision of a strategy. A strategy lists them depth first, beginning with its opening.
struct BookNode {
    /// In hexadecimal digits, DSBGGGG: the guesses made before, the strikes and balls that led
    /// here, and the guess to make.
    std::uint32_t step = 0;
    std::uint16_t candidates = 0;
    std::uint16_t totalGuesses = 0; ///< From here on, summed over the candidates.

    int depth() const { return static_cast<int>(step >> 24); }
    int strikes() const { return static_cast<int>(step >> 20) & 0xF; }
    int balls() const { return static_cast<int>(step >> 16) & 0xF; }
};

} // namespace core::baseball
