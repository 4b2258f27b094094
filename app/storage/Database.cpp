#include "app/storage/Database.h"

#include "app/platform/Files.h"
#include "app/storage/Migrations.h"
#include "model/base/Tr.h"

#include <QDir>
#include <QScopedValueRollback>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>
#include <bit>

namespace {

enum class SqliteCode : std::uint8_t {
    Error = 1,
    Busy = 5,
    ReadOnly = 8,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

SqliteCode getPrimaryCode(const QSqlError &error)
{
    return static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xff);
}

bool isFileSystemError(const QSqlError &error, const QString &path)
{
    const SqliteCode code = getPrimaryCode(error);
    return code == SqliteCode::IoError || code == SqliteCode::Full || code == SqliteCode::CannotOpen
           || (code == SqliteCode::ReadOnly && !Database::isWritable(path));
}

} // namespace

Database::Connection::Connection() : name(QUuid::createUuid().toString())
{
    QSqlDatabase::addDatabase("QSQLITE", name);
}

Database::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database() : m_path(":memory:")
{
    open();
}

Database::Database(const QString &path, Access access) : m_path(path)
{
    makeFolderFor(path);
    open();
    // SQLite needs room beside the file even to read it. Without room or permission, it is read as a file
    // that nobody changes.
    if (QSqlQuery probe(QSqlDatabase::database(m_connection.name));
        !probe.exec("PRAGMA user_version") && isFileSystemError(probe.lastError(), path)
        && QFileInfo(path + "-wal").size() == 0) {
        m_writeError = probe.lastError();
        probe.clear();
        open();
    }
    if (access == Access::ReadOnly)
        run("PRAGMA query_only = 1");
    // One transaction, so that another window's migration cannot come between the version and the schema.
    run("BEGIN");
    const bool isOutdated = checkVersion() < std::ssize(migrations());
    run("COMMIT");
    if (isOutdated && access == Access::ReadOnly)
        throw OutdatedDatabase(path);
    if (isOutdated)
        migrate();
    if (access == Access::ReadWrite)
        enableWriteAheadLog();
    m_isOpening = false;
}

bool Database::isWritable(const QString &path)
{
    const QFileInfo file(path);
    return file.isWritable() && QFileInfo(file.path()).isWritable();
}

void Database::open()
{
    QSqlDatabase database = QSqlDatabase::database(m_connection.name, false);
    database.close();
    database.setDatabaseName(
        m_writeError.isValid()
            ? QUrl::fromLocalFile(QFileInfo(m_path).absoluteFilePath()).toString(QUrl::FullyEncoded)
                  + "?immutable=1"
            : m_path);
    // Storage::withStore() retries, so that quitting can cut a long wait short.
    database.setConnectOptions(m_writeError.isValid() ? "QSQLITE_OPEN_URI;QSQLITE_OPEN_READONLY"
                                                      : "QSQLITE_BUSY_TIMEOUT=50");
    if (!database.open())
        refuse(database.lastError());
}

const std::vector<Database::Schema> &Database::getExpectedSchemas()
{
    static const std::vector<Schema> schemas = [] {
        Database database;
        std::vector<Schema> result(1);
        for (const Migration migration : migrations()) {
            migration(database);
            result.push_back(database.readSchema());
        }
        return result;
    }();
    return schemas;
}

Database::Schema Database::readSchema()
{
    Schema schema;
    for (QSqlQuery query = run("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL"); next(query);)
        schema += query.value(0).toString().simplified().remove(u' ');
    return schema;
}

int Database::checkVersion()
{
    const std::vector<Schema> &expected = getExpectedSchemas();
    const int version = readVersion();
    const Schema schema = readSchema();
    if (version >= std::ssize(expected)) {
        // Every migration changes the schema, so a known one under another version means a flipped bit.
        const auto knownVersion = std::ranges::find(expected, schema) - expected.begin();
        if (version > std::ssize(expected) && knownVersion < std::ssize(expected)
            && std::has_single_bit(static_cast<unsigned>(version ^ knownVersion)))
            refuseAsDamaged();
        throw Refusal(Tr::tr("%1 belongs to a newer version, and is left as it is.")
                          .arg(QDir::toNativeSeparators(m_path)));
    }
    if (version < 0 || !schema.contains(expected[version]) || value("PRAGMA auto_vacuum").toBool())
        refuseAsDamaged();
    return version;
}

void Database::migrate()
{
    transaction([&] {
        // Checked again: another window may have migrated it meanwhile.
        for (int step = checkVersion(); step < std::ssize(migrations()); ++step) {
            migrations()[step](*this);
            run(QStringLiteral("PRAGMA user_version = %1").arg(step + 1));
        }
    });
}

void Database::enableWriteAheadLog()
{
    // With the log, another program's read transaction never blocks a commit. The switch itself needs the
    // file to itself, so a failure leaves it to the next connection.
    QSqlQuery(QSqlDatabase::database(m_connection.name)).exec("PRAGMA journal_mode = WAL");
}

QList<QVariantMap> Database::readRows(const QString &sql, const QVariantList &values)
{
    QList<QVariantMap> rows;
    forEachRow(sql, values, [&](const QSqlQuery &query) {
        const QSqlRecord record = query.record();
        QVariantMap &row = rows.emplace_back();
        for (int column = 0; column < record.count(); ++column)
            row[record.fieldName(column)] = record.isNull(column) ? QVariant() : record.value(column);
    });
    return rows;
}

QSqlQuery Database::run(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = prepared(sql);
    execute(query, values);
    return query;
}

QSqlQuery &Database::getCachedStatement(const QString &sql)
{
    const auto statement = m_statements.find(sql);
    return (statement == m_statements.end() ? m_statements.emplace(sql, prepared(sql)).first : statement)
        ->second;
}

void Database::forEachRow(const QString &sql, const QVariantList &values,
                          const std::function<void(const QSqlQuery &)> &visit)
{
    QSqlQuery &query = getCachedStatement(sql);
    for (execute(query, values); next(query);)
        visit(query);
}

int Database::change(const QString &sql, const QVariantList &values)
{
    QSqlQuery &query = getCachedStatement(sql);
    execute(query, values);
    return query.numRowsAffected();
}

void Database::put(const QString &table, const QVariantMap &columns)
{
    change(QStringLiteral("INSERT OR REPLACE INTO %1 (%2) VALUES (%3)")
               .arg(table, columns.keys().join(u','), QStringList(columns.size(), "?").join(u',')),
           columns.values());
}

QSqlQuery Database::prepared(const QString &sql)
{
    QSqlQuery query(QSqlDatabase::database(m_connection.name));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        refuse(query.lastError());
    return query;
}

void Database::execute(QSqlQuery &query, const QVariantList &values)
{
    for (int place = 0; const QVariant &value : values)
        query.bindValue(place++, value.typeId() == QMetaType::QString && value.toString().isNull()
                                     ? QStringLiteral("")
                                     : value);
    if (!query.exec())
        refuse(query.lastError());
}

QVariant Database::value(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = run(sql, values);
    return next(query) ? query.value(0) : QVariant();
}

bool Database::next(QSqlQuery &query)
{
    const bool found = query.next();
    if (query.lastError().isValid())
        refuse(query.lastError());
    return found;
}

void Database::transaction(const std::function<void()> &work)
{
    if (m_isInTransaction)
        return work();
    const QScopedValueRollback inTransaction(m_isInTransaction, true);
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (const Refusal &) {
        QSqlDatabase::database(m_connection.name).rollback();
        throw;
    }
}

void Database::refuse(const QSqlError &error) const
{
    const SqliteCode code = getPrimaryCode(error);
    if (code == SqliteCode::ReadOnly && m_writeError.isValid())
        throw Refusal(
            QStringLiteral("%1: %2.").arg(QDir::toNativeSeparators(m_path), m_writeError.databaseText()));
    // A damaged header or schema also shows as a plain error, or as a file that is read-only for no reason.
    if (code == SqliteCode::Corrupt || code == SqliteCode::NotADatabase
        || (code == SqliteCode::Error && m_isOpening) || (code == SqliteCode::ReadOnly && isWritable(m_path)))
        refuseAsDamaged();
    const QString file = QDir::toNativeSeparators(m_path);
    if (code == SqliteCode::Busy)
        throw BusyDatabase(Tr::tr("Another program is using %1.").arg(file));
    throw Refusal(QStringLiteral("%1: %2.").arg(file, error.databaseText()));
}

void Database::refuseAsDamaged() const
{
    throw DamagedDatabase(Tr::tr("%1 is damaged.").arg(QDir::toNativeSeparators(m_path)));
}
