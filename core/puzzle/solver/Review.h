#pragma once

#include "core/common/StopFlag.h"
#include "core/puzzle/Game.h"
#include "core/puzzle/solver/Solver.h"

#include <chrono>
#include <optional>
#include <vector>

namespace core::puzzle {

/// A finished game beside the shortest solution known.
struct Review {
    /// The moves after the first `begin`, up to and including move `end`.
    struct Stretch {
        int begin = 0;
        int end = 0;
        /// How many of them brought the goal no nearer.
        int wasted = 0;
    };

    /// From the start of the game.
    Solution shortest;
    /// They cover the game in order, and their waste adds up to the moves beyond `shortest`.
    std::vector<Stretch> stretches;
};

struct ReviewOptions {
    /// Shared among the searches on boards too large to solve exactly.
    std::chrono::milliseconds time{3000};
    common::StopFlag stop{};
    PatternLibrary::OnProgress onProgress{};
};

/// Empty if stopped. The game must be over.
std::optional<Review> review(const Game& game, PatternLibrary& library,
                             const ReviewOptions& options = {});

} // namespace core::puzzle
