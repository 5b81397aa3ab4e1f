#include "app/cli/Commands.h"
#include "app/cli/OmokInput.h"
#include "core/common/Text.h"
#include "core/omok/Notation.h"

namespace app::cli {

namespace {

core::omok::Stone sideOption(const QCommandLineParser& parser)
{
    const std::string name = parser.value("side").toStdString();
    const auto side = core::omok::parseStone(core::common::normalizeInput(name));
    if (!side || side == core::omok::Stone::None)
        throw InputError("--side must be black or white, not " + quotedInput(name));
    return *side;
}

void placeStones(core::omok::Board& board, const std::string& field, core::omok::Stone stone)
{
    for (const core::omok::Point point : omokPoints(field, board.size())) {
        if (point == core::omok::kPass)
            throw InputError("a pass is not a stone");
        if (!board.isEmpty(point))
            throw InputError("two stones are on " + toText(point));
        board.set(point, stone);
    }
}

int runForbidden(const QCommandLineParser& parser)
{
    const core::omok::Options options = omokOptions(parser);
    const core::omok::Stone side = sideOption(parser);
    return runCases(parser, 2, [&](const std::vector<std::string>& fields) {
        core::omok::Board board(options.size);
        placeStones(board, fields[0], core::omok::Stone::Black);
        placeStones(board, fields[1], core::omok::Stone::White);

        std::vector<std::string> items;
        for (const core::omok::ForbiddenPoint& found : forbiddenPoints(board, options.rule, side))
            items.push_back(toText(found.point).append(":").append(toText(found.foul)));
        return items.empty() ? std::string("-") : core::common::join(items, " ");
    });
}

} // namespace

Command omokForbiddenCommand()
{
    return {"omok forbidden",
            "[BLACK-STONES WHITE-STONES]",
            "List the points that a side may not play, with the reason: 33, 44 or 6.",
            {omokRuleOption(),
             {"side", "black (the default) or white.", "SIDE", "black"},
             omokSizeOption()},
            runForbidden};
}

} // namespace app::cli
