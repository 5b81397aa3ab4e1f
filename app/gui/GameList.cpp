#include "app/gui/GameList.h"

#include "ui/gostop/GoStopModule.h"
#include "ui/omok/OmokModule.h"

namespace app::gui {

ui::shell::Games allGames()
{
    ui::shell::Games games;
    games.push_back(std::make_shared<ui::omok::OmokModule>());

    games.push_back(std::make_shared<ui::gostop::GoStopModule>());

    // puzzle

    // baseball
    return games;
}

} // namespace app::gui
