#pragma once

#include "core/common/SavedGame.h"
#include "core/omok/Game.h"

#include <QString>

namespace ui::omok {

/// A game with its players, as it is handed from one mode to another.
struct NamedGame {
    /// `mine` is the name of whoever plays `myStone`.
    static NamedGame between(const core::omok::Game& game, core::omok::Stone myStone,
                             const QString& mine, const QString& theirs);
    /// `game` is `saved` restored. Two players at one board have no names.
    static NamedGame stored(const core::omok::Game& game, const core::common::SavedGame& saved);

    core::omok::Game game;
    QString black{};
    QString white{};
};

} // namespace ui::omok
