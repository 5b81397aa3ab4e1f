#include "app/gui/GameList.h"

#include "ui/gostop/GoStopModule.h"

namespace app::gui {

ui::shell::Games allGames()
{
    ui::shell::Games games;
    // omok

    games.push_back(std::make_shared<ui::gostop::GoStopModule>());

    // puzzle

    // baseball
    return games;
}

} // namespace app::gui
