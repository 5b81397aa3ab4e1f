#pragma once

#include "ui/kit/Choice.h"
#include "ui/kit/GameModule.h"

#include <memory>
#include <vector>

namespace ui::shell {

using Games = std::vector<std::shared_ptr<const kit::GameModule>>;

inline QString idOf(const kit::GameModule& game)
{
    return QString::fromStdString(game.id());
}

/// Null if there is no such game.
inline const kit::GameModule* findGame(const Games& games, const QString& id)
{
    for (const auto& game : games) {
        if (idOf(*game) == id)
            return game.get();
    }
    return nullptr;
}

/// Each game's title under its id.
inline QList<kit::Option> gameOptions(const Games& games)
{
    QList<kit::Option> options;
    for (const auto& game : games)
        options.append({idOf(*game), [game] { return game->title(); }});
    return options;
}

} // namespace ui::shell
