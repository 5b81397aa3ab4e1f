#include "app/gui/GameList.h"

namespace app::gui {

ui::shell::Games allGames()
{
    ui::shell::Games games;
    // omok

    // gostop

    // puzzle

    // baseball
    return games;
}

} // namespace app::gui
