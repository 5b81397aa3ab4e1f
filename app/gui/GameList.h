#pragma once

#include "ui/shell/Games.h"

namespace app::gui {

/// Every game, in the order of the rail.
ui::shell::Games allGames();

} // namespace app::gui
