#pragma once

#include "core/omok/Game.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace core::omok::practice {

/// A position in which the side to move wins by force. It is reached from the empty board, and
/// played out to the five whether or not its game had quick finish.
struct Problem {
    Game game;
    /// The N of "win in N": the winner's own moves, the five included.
    int length = 0;

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// Rule, size, length and moves: "korean 15 3 h8i9g7". It is also the problem's key in the store.
std::string problemText(const Problem& problem);

/// Nothing unless the moves are legal and leave the game running. The win is not checked.
std::optional<Problem> parseProblem(std::string_view text);

/// The problems that come with the program, shortest first.
std::vector<Problem> builtInProblems();

} // namespace core::omok::practice
