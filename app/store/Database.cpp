#include "app/store/Database.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSqlError>
#include <QSqlRecord>
#include <QThread>
#include <QUrl>
#include <QUuid>

#include <optional>

namespace app::store {

namespace {

constexpr int kLockWaitMs = 2000;

constexpr const char* kTables[] = {
    R"(CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        revision INTEGER NOT NULL,
        game TEXT NOT NULL,
        mode TEXT NOT NULL,
        result TEXT NOT NULL,
        opponent TEXT NOT NULL,
        score INTEGER NOT NULL,
        duration_ms INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        started_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL,
        seed TEXT NOT NULL,
        options TEXT NOT NULL,
        details TEXT NOT NULL,
        moves TEXT NOT NULL))",
    // Lists and statistics are answered from the indexes alone.
    "CREATE INDEX games_by_time ON games (updated_at, game, mode, opponent, result, assisted)",
    R"(CREATE INDEX games_by_kind
        ON games (game, mode, opponent, result, assisted, score, duration_ms, updated_at))",
    "CREATE INDEX games_unfinished ON games (game, updated_at) WHERE result = 'playing'",
    R"(CREATE TABLE progress (
        category TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (category, name)))",
};

[[noreturn]] void throwFor(const QSqlError& error)
{
    constexpr int kCorrupt = 11;
    constexpr int kNotADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    const bool damaged = code == kCorrupt || code == kNotADatabase ||
                         error.databaseText().startsWith("no such table") ||
                         error.databaseText().startsWith("no such column");
    throw DatabaseError(damaged ? DatabaseError::Kind::Damaged : DatabaseError::Kind::Unavailable,
                        error.databaseText());
}

} // namespace

Database::Connection::Connection()
    : handle(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
}

Database::Connection::~Connection()
{
    const QString name = std::exchange(handle, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

Database::Database()
{
    connect(":memory:", {});
    createTables();
}

Database::Database(const QString& path, Access access)
{
    // Even closing a connection that may write can change the file, so look before that.
    if (access == Access::ReadOnly || QFile::exists(path))
        connectReadOnly(path);
    if (access == Access::ReadOnly)
        return;

    QDir().mkpath(QFileInfo(path).absolutePath());
    connect(path, {});
    // A write-ahead log makes a commit that survives a kill without waiting for the disk.
    // SQLite does not wait for the lock that this switch needs, which another window may hold.
    const QDeadlineTimer deadline(kLockWaitMs);
    QSqlQuery journal(m_connection.handle);
    while (!journal.exec("PRAGMA journal_mode = WAL")) {
        if (journal.lastError().nativeErrorCode() != "5" || deadline.hasExpired())
            throwFor(journal.lastError());
        QThread::msleep(10);
    }
    journal.finish();
    run("PRAGMA synchronous = NORMAL");
    if (checkedVersion() == 0)
        createTables();
}

void Database::connect(const QString& name, const QString& options)
{
    QSqlDatabase& handle = m_connection.handle;
    handle.close();
    handle.setDatabaseName(name);
    handle.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1;").arg(kLockWaitMs) + options);
    if (!handle.open())
        throwFor(handle.lastError());
}

void Database::connectReadOnly(const QString& path)
{
    try {
        connect(path, "QSQLITE_OPEN_READONLY");
        checkedVersion();
    } catch (const DatabaseError& error) {
        if (error.kind() != DatabaseError::Kind::Unavailable)
            throw;
        // On a full or read-only disk the log's index cannot be made; read the file as it stands.
        connect(QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + "?immutable=1",
                "QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI");
        checkedVersion();
    }
}

int Database::checkedVersion()
{
    QSqlQuery query = run("PRAGMA user_version");
    const int version = nextRow(query) ? query.value(0).toInt() : 0;
    if (version > kFormatVersion)
        throw DatabaseError(DatabaseError::Kind::Newer, "it is from a newer version of Noripan");
    return version;
}

void Database::createTables()
{
    transact([this] {
        if (checkedVersion() != 0)
            return; // Another window was quicker.
        if (!m_connection.handle.tables().isEmpty())
            throw DatabaseError(DatabaseError::Kind::Damaged, "it has tables but no version");
        for (const char* statement : kTables)
            run(statement);
        run(QString("PRAGMA user_version = %1").arg(kFormatVersion));
    });
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values)
{
    QSqlQuery query(m_connection.handle);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throwFor(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        throwFor(query.lastError());
    return query;
}

bool Database::nextRow(QSqlQuery& query)
{
    if (query.next())
        return true;
    if (query.lastError().isValid())
        throwFor(query.lastError());
    return false;
}

void Database::transact(const std::function<void()>& work)
{
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        m_connection.handle.rollback();
        throw;
    }
}

void Database::salvage(const QString& path)
{
    std::optional<Database> source;
    try {
        source.emplace(path, Access::ReadOnly);
    } catch (const DatabaseError&) {
        return;
    }
    transact([this, &source] {
        for (const char* table : {"games", "progress"}) {
            // A bad page ends a scan, so come at it from both sides.
            copyRows(*source, table, "ASC");
            copyRows(*source, table, "DESC");
        }
    });
}

void Database::copyRows(Database& source, const QString& table, const QString& order)
{
    QSqlQuery rows(source.m_connection.handle);
    rows.setForwardOnly(true);
    rows.exec("SELECT * FROM " + table + " ORDER BY rowid " + order);
    const int columns = m_connection.handle.record(table).count();
    if (rows.record().count() != columns)
        return;
    const QString insert = "INSERT OR IGNORE INTO " + table + " VALUES (?" +
                           QString(", ?").repeated(columns - 1) + ')';
    while (rows.next()) {
        QVariantList values;
        for (int column = 0; column < columns; ++column)
            values << rows.value(column);
        run(insert, values);
    }
}

} // namespace app::store
