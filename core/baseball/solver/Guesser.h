#pragma once

#include "core/baseball/Level.h"
#include "core/baseball/Scoresheet.h"
#include "core/common/StopFlag.h"

#include <cstdint>
#include <optional>

// The computer's guessing. It is given a Scoresheet, which has no place for a secret.
namespace core::baseball {

struct Choice {
    Code guess;
    bool proved = false;    ///< No other guess loses less often, or as often in fewer guesses.
    double meanGuesses = 0; ///< Still to make, this one included; an estimate unless proved.
};

/// The strongest guess found in a fixed amount of work: from the stored strategy, else by exact
/// search, else by estimate. Empty if the sheet is finished or no secret agrees with it.
std::optional<Choice> bestGuess(const Scoresheet& sheet, const common::StopFlag& stop = {});

/// The guess of a computer player. Each seed plays its own line, so that no secret is always its
/// slowest; keep one seed for a whole game. Empty in the same cases as bestGuess.
std::optional<Code> chooseGuess(const Scoresheet& sheet, Level level, std::uint64_t seed,
                                const common::StopFlag& stop = {});

} // namespace core::baseball
