#include "app/cli/Commands.h"
#include "app/store/Folders.h"
#include "app/store/GameRows.h"

#include <QDir>
#include <QJsonDocument>

namespace app::cli {

namespace {

std::string historyLine(const core::common::SavedGame& game)
{
    const QString result = store::sqlText(core::common::resultName(game.result));
    const QJsonObject fields{{"game", QString::fromStdString(game.game)},
                             {"finished", game.finished()},
                             {"options", store::toJson(game.options)},
                             {"moves", store::toJson(game.moves)},
                             {"result", game.finished() ? QJsonValue(result) : QJsonValue()},
                             {"mode", QString::fromStdString(game.mode)},
                             {"opponent", QString::fromStdString(game.opponent)},
                             {"score", qint64{game.score}}};
    // QJsonValue has no unsigned 64-bit number.
    std::string line = QJsonDocument(fields).toJson(QJsonDocument::Compact).toStdString();
    return line.insert(line.size() - 1, ",\"seed\":" + std::to_string(game.seed));
}

int printHistory(const QCommandLineParser& parser)
{
    const store::Folders folders = store::Folders::locate(parser.value("data-dir"));
    if (parser.isSet("data-dir") && !QDir(folders.data).exists())
        throw InputError("there is no folder " + folders.data.toStdString());
    if (!QFile::exists(folders.databaseFile()))
        return 0;
    try {
        store::Database database(folders.databaseFile(), store::Database::Access::ReadOnly);
        if (database.checkedVersion() != 0) {
            store::forEachGame(database, {"ORDER BY id"}, [](const core::common::SavedGame& game) {
                printLine(historyLine(game));
            });
        }
    } catch (const store::DatabaseError& error) {
        throw InputError("cannot read " + folders.databaseFile().toStdString() + ": " +
                         error.what());
    }
    return 0;
}

} // namespace

Command historyCommand()
{
    return {"history",
            {},
            "Print each stored game as a line of JSON.",
            {{"data-dir", "Read the database in DIR.", "DIR"}},
            printHistory};
}

} // namespace app::cli
