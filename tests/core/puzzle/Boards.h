#pragma once

#include "core/common/Random.h"
#include "core/puzzle/Notation.h"

#include <vector>

namespace tests::puzzle {

using core::puzzle::Board;
using core::puzzle::Moves;
using core::puzzle::Size;

inline Board boardOf(std::string_view text)
{
    return std::get<Board>(core::puzzle::parseBoard(text));
}

inline Moves movesOf(std::string_view text)
{
    return core::puzzle::parseMoves(text).value();
}

inline bool solves(Board board, const Moves& moves)
{
    return board.slide(moves) && board.isSolved();
}

inline std::vector<Size> allSizes()
{
    std::vector<Size> sizes;
    for (int width = core::puzzle::kMinSide; width <= core::puzzle::kMaxSide; ++width) {
        for (int height = core::puzzle::kMinSide; height <= core::puzzle::kMaxSide; ++height)
            sizes.push_back({width, height});
    }
    return sizes;
}

/// Makes `count` random moves on `board`, none undoing the one before, and returns them.
inline Moves wander(Board& board, int count, core::common::Random& random)
{
    Moves moves;
    while (static_cast<int>(moves.size()) < count) {
        const core::puzzle::Move move = core::puzzle::kAllMoves[random.below(4)];
        if ((moves.empty() || move != opposite(moves.back())) && board.slide(move))
            moves.push_back(move);
    }
    return moves;
}

} // namespace tests::puzzle
