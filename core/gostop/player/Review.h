#pragma once

#include "core/common/StopFlag.h"
#include "core/gostop/Game.h"
#include "core/gostop/player/Advice.h"

#include <vector>

namespace core::gostop {

/// One decision of a played deal, judged only by what its player could see at the time.
struct Verdict {
    /// The number of moves made before it.
    int moveIndex = 0;
    Advice advice;
    Prospect played;
    /// The move lost enough to matter, and too much for sampling error to explain.
    bool costly = false;

    /// The expected points given up, against the best move.
    double cost() const { return advice.prospects.front().expectedPoints - played.expectedPoints; }
};

/// The indexes of the moves that `seat` made when it had a choice.
std::vector<int> decisionsOf(const Game& game, int seat);

/// The same game always gets the same verdict, unless `stop` cuts the work short.
Verdict judgeDecision(const Game& game, int moveIndex, const common::StopFlag& stop = {},
                      int rollouts = kAdviceRollouts);

/// The costly verdicts, dearest first and at most `most` of them.
std::vector<Verdict> costliest(std::vector<Verdict> verdicts, std::size_t most);

} // namespace core::gostop
