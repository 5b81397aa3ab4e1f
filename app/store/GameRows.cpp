#include "app/store/GameRows.h"

#include <QJsonDocument>

namespace app::store {

using core::common::Properties;
using core::common::SavedGame;

namespace {

constexpr auto kColumns = "id, revision, game, mode, result, opponent, score, duration_ms, "
                          "assisted, started_at, updated_at, seed, options, details, moves";

template <typename Json>
QString compactJson(const Json& value)
{
    return QString::fromUtf8(QJsonDocument(value).toJson(QJsonDocument::Compact));
}

Properties propertiesFrom(const QVariant& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toByteArray()).object();
    Properties properties;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        properties.emplace(entry.key().toStdString(), entry.value().toString().toStdString());
    return properties;
}

SavedGame gameFrom(const QSqlQuery& row)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    SavedGame game;
    game.id = next().toLongLong();
    game.revision = next().toLongLong();
    game.game = next().toString().toStdString();
    game.mode = next().toString().toStdString();
    game.result = core::common::parseResult(next().toString().toStdString())
                      .value_or(core::common::Result::Void);
    game.opponent = next().toString().toStdString();
    game.score = next().toLongLong();
    game.durationMs = next().toLongLong();
    game.assisted = next().toBool();
    game.startedAt = next().toLongLong();
    game.updatedAt = next().toLongLong();
    game.seed = next().toULongLong();
    game.options = propertiesFrom(next());
    game.details = propertiesFrom(next());
    const QJsonArray moves = QJsonDocument::fromJson(next().toByteArray()).array();
    for (const auto& move : moves)
        game.moves.push_back(move.toString().toStdString());
    return game;
}

} // namespace

Selection finishedGames(const core::common::GameFilter& filter)
{
    Selection selection{"WHERE result <> 'playing'"};
    const auto require = [&selection](const QString& column, const QVariant& value) {
        selection.sql += " AND " + column + " = ?";
        selection.values << value;
    };
    if (filter.game)
        require("game", sqlText(*filter.game));
    if (filter.mode)
        require("mode", sqlText(*filter.mode));
    if (filter.opponent)
        require("opponent", sqlText(*filter.opponent));
    if (filter.result)
        require("result", sqlText(core::common::resultName(*filter.result)));
    if (filter.assisted)
        require("assisted", *filter.assisted);
    return selection;
}

void forEachGame(Database& database, const Selection& selection,
                 const std::function<void(SavedGame)>& visit)
{
    QSqlQuery rows = database.run(QString("SELECT %1 FROM games ").arg(kColumns) + selection.sql,
                                  selection.values);
    while (Database::nextRow(rows))
        visit(gameFrom(rows));
}

std::optional<SavedGame> firstGame(Database& database, const Selection& selection)
{
    std::optional<SavedGame> first;
    forEachGame(database, {selection.sql + " LIMIT 1", selection.values},
                [&first](SavedGame game) { first = std::move(game); });
    return first;
}

std::int64_t writeGame(Database& database, const SavedGame& game)
{
    const QVariantList values{game.id == 0 ? QVariant() : QVariant(qint64{game.id}),
                              qint64{game.revision},
                              sqlText(game.game),
                              sqlText(game.mode),
                              sqlText(core::common::resultName(game.result)),
                              sqlText(game.opponent),
                              qint64{game.score},
                              qint64{game.durationMs},
                              game.assisted,
                              qint64{game.startedAt},
                              qint64{game.updatedAt},
                              QString::number(game.seed),
                              compactJson(toJson(game.options)),
                              compactJson(toJson(game.details)),
                              compactJson(toJson(game.moves))};
    const QString sql = QString("REPLACE INTO games (%1) VALUES (?%2)")
                            .arg(kColumns, QString(", ?").repeated(values.size() - 1));
    return database.run(sql, values).lastInsertId().toLongLong();
}

QJsonObject toJson(const Properties& properties)
{
    QJsonObject object;
    for (const auto& [key, value] : properties)
        object.insert(QString::fromStdString(key), QString::fromStdString(value));
    return object;
}

QJsonArray toJson(const std::vector<std::string>& moves)
{
    QJsonArray array;
    for (const std::string& move : moves)
        array.append(QString::fromStdString(move));
    return array;
}

QString sqlText(std::string_view text)
{
    return text.empty() ? QString("")
                        : QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace app::store
