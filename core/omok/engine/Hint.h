#pragma once

#include "core/common/StopFlag.h"
#include "core/omok/Game.h"
#include "core/omok/engine/Analysis.h"

#include <cstdint>
#include <vector>

namespace core::omok::engine {

/// Why a move is suggested. Of several reasons, the one listed first here is given.
enum class HintReason : std::uint8_t {
    MakesFive,
    BlocksFour, ///< The opponent would make five there.
    // These four are given only when the search proved the win, so Hint::score.moves() is set.
    MakesStraightFour,
    MakesDoubleFour,
    MakesFourThree,
    MakesDoubleThree,
    DelaysLoss,  ///< The opponent wins in Hint::score.moves() whatever is played.
    OnlyDefence, ///< Every other move was proved to lose.
    // These four may begin a forced win too.
    BlocksOpenThree,
    BlocksDoubleThreat, ///< Stops a four-three, a double four or a double three.
    MakesFour,
    MakesOpenThree,
    Wins, ///< A quiet move that forces a win, in Hint::score.moves().
    BlocksOpenTwo,
    MakesOpenTwo,
    Develops, ///< No tactic; the search likes the position best.
};

struct Hint {
    Point move = kPass; ///< kPass if there is no legal point or the game is over.
    HintReason reason = HintReason::Develops;
    Score score;             ///< For the side to move: winningChance(), isWin(), moves().
    std::vector<Point> line; ///< The expected play, from `move` on.
};

Hint findHint(const Game& game, const Limits& limits, int threads = 1,
              const common::StopFlag& stop = {});

} // namespace core::omok::engine
