#pragma once

#include "core/omok/Game.h"
#include "core/omok/Notation.h"

#include <QString>

#include <stdexcept>
#include <vector>

// Short ways to write omok positions in tests. A typing mistake throws, which fails the test.

namespace tests::omok {

inline std::vector<core::omok::Point> points(const QString& text)
{
    const core::omok::ParsedMoves parsed = core::omok::parseMoves(text.toStdString());
    if (!parsed.ok())
        throw std::invalid_argument("not a point: " + parsed.badItem);
    return parsed.moves;
}

inline core::omok::Point point(const QString& text)
{
    return points(text).at(0);
}

inline QString names(const std::vector<core::omok::Point>& moves)
{
    return QString::fromStdString(core::omok::toText(moves));
}

inline core::omok::Game position(const core::omok::Options& options, const QString& black,
                                 const QString& white,
                                 core::omok::Stone side = core::omok::Stone::Black)
{
    return core::omok::Game(options, {points(black), points(white), side});
}

inline core::omok::Game played(const QString& moves, const core::omok::Options& options = {})
{
    core::omok::Game game(options);
    for (const core::omok::Point move : points(moves)) {
        if (game.play(move) != core::omok::Refusal::None)
            throw std::invalid_argument("refused: " + core::omok::toText(move));
    }
    return game;
}

/// Renju on a 6×6 board that is full but for `gaps`. Black's bottom row makes c1 an overline, and
/// no other gap can make a five.
inline core::omok::Game crowdedRenju(const QString& gaps)
{
    using core::omok::Stone;
    core::omok::Board board(6);
    for (const core::omok::Point p : board.pointsOf(Stone::None))
        board.set(p, p.y == 0 || (p.x / 2 + p.y) % 2 == 0 ? Stone::Black : Stone::White);
    for (const core::omok::Point gap : points(gaps))
        board.set(gap, Stone::None);
    return core::omok::Game({6, core::omok::Rule::Renju, false},
                            core::omok::Setup::fromBoard(board, Stone::Black));
}

} // namespace tests::omok
