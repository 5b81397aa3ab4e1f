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

} // namespace tests::omok
