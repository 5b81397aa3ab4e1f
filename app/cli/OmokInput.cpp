#include "app/cli/OmokInput.h"

#include "core/common/Text.h"
#include "core/omok/Notation.h"

namespace app::cli {

QCommandLineOption omokRuleOption()
{
    return {"rule", "korean (the default), renju, standard or freestyle.", "RULE", "korean"};
}

QCommandLineOption omokSizeOption()
{
    return {"size", "The board's size, from 5 to 20 (default 15).", "N"};
}

core::omok::Rule omokRule(const QCommandLineParser& parser)
{
    const std::string name = parser.value("rule").toStdString();
    const auto rule = core::omok::parseRule(core::common::normalizeInput(name));
    if (!rule) {
        throw InputError("--rule must be korean, renju, standard or freestyle, not " +
                         quotedInput(name));
    }
    return *rule;
}

core::omok::Options omokOptions(const QCommandLineParser& parser)
{
    using core::omok::Board;
    return {integerOption(parser, "size", Board::kDefaultSize, Board::kMinSize, Board::kMaxSize),
            omokRule(parser), false};
}

std::vector<core::omok::Point> omokPoints(std::string_view field, int size)
{
    using core::omok::ParsedMoves;
    const ParsedMoves parsed = core::omok::parseMoves(core::common::normalizeInput(field), size);
    if (parsed.error == ParsedMoves::Error::NotAPoint)
        throw InputError(quotedInput(parsed.badItem) + " is not a point such as h8");
    if (parsed.error == ParsedMoves::Error::OffBoard) {
        throw InputError(quotedInput(parsed.badItem) + " is off a board of size " +
                         std::to_string(size));
    }
    return parsed.moves;
}

} // namespace app::cli
