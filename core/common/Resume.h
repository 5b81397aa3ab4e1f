#pragma once

#include "core/common/GameStore.h"

#include <functional>

namespace core::common {

enum class Resumed { Nothing, Game, Damaged };

/// Offers the latest unfinished game, of `mode` or of any, to `takeUp`, which returns whether the
/// rules accept it. One that they refuse is kept as a void game, so that it is offered only once.
inline Resumed resumeUnfinished(GameStore& store, const std::string& game,
                                const std::optional<std::string>& mode,
                                const std::function<bool(const SavedGame&)>& takeUp)
{
    std::optional<SavedGame> saved = store.unfinished(game, mode);
    if (!saved)
        return Resumed::Nothing;
    if (takeUp(*saved))
        return Resumed::Game;
    saved->result = Result::Void;
    store.save(*saved);
    return Resumed::Damaged;
}

} // namespace core::common
