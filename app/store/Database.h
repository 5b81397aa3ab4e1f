#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>

#include <stdexcept>

namespace app::store {

/// The value of PRAGMA user_version that this release writes.
constexpr int kFormatVersion = 1;

class DatabaseError : public std::runtime_error {
public:
    enum class Kind { Damaged, Newer, Unavailable };

    DatabaseError(Kind kind, const QString& cause)
        : std::runtime_error(cause.toStdString()), m_kind(kind)
    {
    }
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// One SQLite connection with the current tables. Every failure throws DatabaseError.
class Database {
public:
    enum class Access { ReadOnly, ReadWrite };

    /// ReadWrite creates the file and its folder if need be. A file of a newer format is refused
    /// before anything is written to it.
    Database(const QString& path, Access access);
    /// An empty database in memory.
    Database();

    /// The format of the file, or 0 while it has no tables. Throws if that is too new.
    int checkedVersion();

    QSqlQuery run(const QString& sql, const QVariantList& values = {});

    /// Steps to the next row. Unlike QSqlQuery::next(), it does not pass off an error as the end.
    static bool nextRow(QSqlQuery& query);

    /// Runs `work` holding the write lock, and undoes it if it throws.
    void transact(const std::function<void()>& work);

    /// Copies every row that can still be read from the file at `path`, which may be none.
    void salvage(const QString& path);

private:
    /// Qt keeps connections in a global list until they are removed by name.
    struct Connection {
        QSqlDatabase handle;

        Connection();
        Connection(const Connection&) = delete;
        Connection& operator=(const Connection&) = delete;
        ~Connection();
    };

    void connect(const QString& name, const QString& options);
    void connectReadOnly(const QString& path);
    void createTables();
    void copyRows(Database& source, const QString& table, const QString& order);

    Connection m_connection;
};

} // namespace app::store
