#pragma once

#include "core/common/SavedGame.h"

namespace tests {

inline core::common::SavedGame sampleGame(core::common::Result result = {},
                                          std::vector<std::string> moves = {"h8"})
{
    core::common::SavedGame game;
    game.game = "omok";
    game.mode = "computer";
    game.opponent = "2";
    game.moves = std::move(moves);
    game.result = result;
    return game;
}

} // namespace tests
