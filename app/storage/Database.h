#pragma once

#include "model/base/Refusal.h"

#include <QSet>
#include <QSqlError>
#include <QSqlQuery>

#include <map>

/// The file is no database, or a broken one.
class DamagedDatabase : public Refusal
{
public:
    using Refusal::Refusal;
};

/// Another connection holds a lock. The same work may succeed later.
class BusyDatabase : public Refusal
{
public:
    using Refusal::Refusal;
};

/// The file needs a migration, but was opened read-only.
class OutdatedDatabase : public Refusal
{
public:
    using Refusal::Refusal;
};

enum class Access : std::uint8_t { ReadWrite, ReadOnly };

/// One connection to the SQLite file, with a checked schema of this version. Everything here throws Refusal.
class Database
{
public:
    explicit Database(const QString &path, Access access = Access::ReadWrite);

    /// The files in which SQLite keeps the database at `path`: that one first.
    static QStringList listFiles(const QString &path)
    {
        return {path, path + "-wal", path + "-shm", path + "-journal"};
    }
    /// Whether both the file and its directory can be written.
    static bool isWritable(const QString &path);

    /// The values take the places of the question marks.
    QSqlQuery run(const QString &sql, const QVariantList &values = {});
    /// Calls `visit` at each row of a query, which is prepared only once. `visit` must not run the same
    /// query.
    void forEachRow(const QString &sql, const QVariantList &values,
                    const std::function<void(const QSqlQuery &row)> &visit);
    /// The rows of a query, each by the names of its columns.
    QList<QVariantMap> readRows(const QString &sql, const QVariantList &values = {});
    /// For a statement that writes. It is prepared only once, and gives the number of rows that it changed.
    int change(const QString &sql, const QVariantList &values = {});
    /// Adds a row by the names of its columns, in place of any with the same key.
    void put(const QString &table, const QVariantMap &columns);
    /// The first column of the first row; null if there is none.
    QVariant value(const QString &sql, const QVariantList &values = {});
    /// Like QSqlQuery::next(), but an error is not taken for the end.
    bool next(QSqlQuery &query);
    /// All of `work` is written, or none of it. An inner transaction is part of the outer one.
    void transaction(const std::function<void()> &work);

private:
    struct Connection {
        Connection();
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)

        QString name;
    };

    /// The statements that create all tables, indexes and triggers, without white space.
    using Schema = QSet<QString>;

    /// An empty database in memory.
    Database();
    /// Indexed by version.
    static const std::vector<Schema> &getExpectedSchemas();

    void open();
    int readVersion() { return value("PRAGMA user_version").toInt(); }
    Schema readSchema();
    /// Throws unless the version is known and the schema is that version's. Returns the version.
    int checkVersion();
    void migrate();
    void enableWriteAheadLog();
    [[noreturn]] void refuseAsDamaged() const;
    QSqlQuery prepared(const QString &sql);
    QSqlQuery &getCachedStatement(const QString &sql);
    void execute(QSqlQuery &query, const QVariantList &values);
    [[noreturn]] void refuse(const QSqlError &error) const;

    QString m_path;
    Connection m_connection;
    std::map<QString, QSqlQuery> m_statements;
    bool m_isInTransaction = false;
    bool m_isOpening = true;
    /// Why the file could be opened only for reading; invalid if it was not.
    QSqlError m_writeError;
};
