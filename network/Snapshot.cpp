#include "network/Snapshot.h"

#include "core/omok/Notation.h"
#include "network/Vocabulary.h"

#include <QMap>
#include <QStringList>

namespace network {
namespace {

using Fields = QMap<QString, QString>;

constexpr Vocabulary<bool, 2> kFlagWords{{u"0", u"1"}};
constexpr int kLongestGameId = 64;

Fields splitFields(const QString& payload)
{
    Fields fields;
    const QStringList items = payload.split(u' ', Qt::SkipEmptyParts);
    for (const QString& item : items)
        fields.insert(item.section(u'=', 0, 0), item.section(u'=', 1));
    return fields;
}

QString field(const Fields& fields, const char* key, const char* fallback = "")
{
    return fields.value(QLatin1String(key), QLatin1String(fallback));
}

std::optional<TableOptions> readOptions(const Fields& fields)
{
    const int size = field(fields, "size", "15").toInt();
    const auto rule = core::omok::parseRule(field(fields, "rule", "korean").toStdString());
    const auto quick = kFlagWords.find(field(fields, "quick", "0"));
    const auto hints = kFlagWords.find(field(fields, "hints", "1"));
    const auto clock = TimeControl::parse(field(fields, "clock", "0"));
    if (!core::omok::Board::isValidSize(size) || !rule || !quick || !hints || !clock)
        return std::nullopt;
    return TableOptions{{size, *rule, *quick}, *hints, *clock};
}

std::optional<GameClaim> readGame(const Fields& fields)
{
    const QString id = field(fields, "game");
    const auto side = core::omok::parseStone(field(fields, "you").toStdString());
    const auto moves = core::omok::parseMoves(field(fields, "moves").toStdString());
    const auto result = core::common::parseResult(field(fields, "result", "playing").toStdString());
    const auto reason = core::omok::parseEnding(field(fields, "reason").toStdString());
    if (id.size() > kLongestGameId || !side || side == core::omok::Stone::None || !moves.ok() ||
        !result)
        return std::nullopt;
    return GameClaim{id, *side, moves.moves, *result, reason.value_or(core::omok::Ending::None)};
}

} // namespace

Snapshot Snapshot::of(const Table& table)
{
    Snapshot snapshot{table.options, table.guestScore, std::nullopt};
    if (const std::optional<Match>& match = table.match) {
        snapshot.game = GameClaim{match->id, match->guestSide, match->game.moves(),
                                  match->guestResult(), match->game.outcome().ending};
    }
    return snapshot;
}

std::optional<Snapshot> Snapshot::parse(const QString& payload)
{
    const Fields fields = splitFields(payload);
    const auto tableOptions = readOptions(fields);
    const auto score = Score::parse(field(fields, "score", "0,0,0"));
    if (!tableOptions || !score)
        return std::nullopt;
    if (field(fields, "game").isEmpty())
        return Snapshot{*tableOptions, *score, std::nullopt};
    const auto claim = readGame(fields);
    return claim ? std::optional(Snapshot{*tableOptions, *score, claim}) : std::nullopt;
}

QString Snapshot::toText() const
{
    QStringList items;
    const auto add = [&items](const char* key, const QString& value) {
        items.append(QLatin1String(key) + u'=' + value);
    };
    add("size", QString::number(options.game.size));
    add("rule", fromUtf8(core::omok::toText(options.game.rule)));
    add("quick", kFlagWords.wordFor(options.game.quickFinish));
    add("hints", kFlagWords.wordFor(options.hints));
    add("clock", options.clock.toText());
    if (game) {
        add("game", game->id);
        add("you", fromUtf8(core::omok::toText(game->guestSide)));
        add("moves",
            game->moves.empty() ? QString() : fromUtf8(core::omok::toText(game->moves, ",")));
        add("result", fromUtf8(core::common::resultName(game->result)));
        if (game->result != Result::Unfinished)
            add("reason", fromUtf8(core::omok::toText(game->reason)));
    }
    add("score", guestScore.toText());
    return items.join(u' ');
}

} // namespace network
