#pragma once

namespace core::baseball {

/// What a guesser can expect from a guess on, over all the candidates.
struct Prospect {
    double guesses = 0; ///< This one included.
    double lossChance = 0;
};

} // namespace core::baseball
