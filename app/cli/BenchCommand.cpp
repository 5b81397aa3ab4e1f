#include "app/cli/Commands.h"

namespace app::cli {

Command benchCommand()
{
    return {"bench",
            {},
            "Measure each engine's speed and node count.",
            {},
            [](const QCommandLineParser&) {
                benchOmok();
                benchGoStop();
                benchPuzzle();
                benchBaseball();
                return 0;
            }};
}

} // namespace app::cli
