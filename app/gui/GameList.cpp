#include "app/gui/GameList.h"

#include "ui/baseball/BaseballModule.h"
#include "ui/gostop/GoStopModule.h"
#include "ui/omok/OmokModule.h"

namespace app::gui {

ui::shell::Games allGames()
{
    ui::shell::Games games;
    games.push_back(std::make_shared<ui::omok::OmokModule>());

    games.push_back(std::make_shared<ui::gostop::GoStopModule>());

    // puzzle

    games.push_back(std::make_shared<ui::baseball::BaseballModule>());
    return games;
}

} // namespace app::gui
