#include "ui/omok/common/NamedGame.h"

#include "core/common/Text.h"
#include "core/omok/StoredGame.h"
#include "ui/omok/common/Wording.h"

namespace ui::omok {

NamedGame NamedGame::between(const core::omok::Game& game, core::omok::Stone myStone,
                             const QString& mine, const QString& theirs)
{
    return myStone == core::omok::Stone::White ? NamedGame{game, theirs, mine}
                                               : NamedGame{game, mine, theirs};
}

NamedGame NamedGame::stored(const core::omok::Game& game, const core::common::SavedGame& saved)
{
    if (saved.mode == core::omok::kTwoPlayerMode)
        return {game};
    const QString theirs =
        saved.mode == core::omok::kComputerMode
            ? Wording::level(core::common::parseInteger(saved.opponent).value_or(0))
            : QString::fromStdString(saved.opponent);
    return between(game, core::omok::playerStone(saved), Wording::me(), theirs);
}

} // namespace ui::omok
