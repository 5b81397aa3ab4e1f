#pragma once

#include "core/common/Random.h"
#include "core/omok/Game.h"
#include "core/omok/Shapes.h"

namespace tests::omok {

/// Up to `stones` stones thrown at a board, without a five. One colour may be far more common,
/// which makes the overlines, double fours and false threes that real games seldom reach.
inline core::omok::Game scatteredStones(const core::omok::Options& options, int stones,
                                        int blackPercent, core::common::Random& random)
{
    using core::omok::Stone;
    core::omok::Board board(options.size);
    for (int thrown = 0; thrown < stones; ++thrown) {
        const core::omok::Point point{random.below(options.size), random.below(options.size)};
        const Stone stone = random.below(100) < blackPercent ? Stone::Black : Stone::White;
        if (board.isEmpty(point) && !makesFive(board, core::omok::Rule::Freestyle, point, stone))
            board.set(point, stone);
    }
    const Stone side = random.below(2) == 0 ? Stone::Black : Stone::White;
    return core::omok::Game(options, core::omok::Setup::fromBoard(board, side));
}

inline std::vector<core::omok::Point> legalMoves(const core::omok::Game& game)
{
    std::vector<core::omok::Point> moves = game.board().pointsOf(core::omok::Stone::None);
    std::erase_if(moves, [&](auto move) { return game.check(move) != core::omok::Refusal::None; });
    return moves;
}

inline core::omok::Game withMove(core::omok::Game game, core::omok::Point move)
{
    game.play(move);
    return game;
}

} // namespace tests::omok
