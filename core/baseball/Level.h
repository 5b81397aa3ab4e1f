#pragma once

namespace core::baseball {

enum class Level {
    Easy,   ///< Guesses what agrees with its outs and latest answers, and forgets the rest.
    Normal, ///< Guesses any number that agrees with every answer.
    Hard,   ///< Makes the best guess it can find.
};

} // namespace core::baseball
