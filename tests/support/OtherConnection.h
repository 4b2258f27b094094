#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QUuid>

/// Another program's connection to a database, which keeps the locks of its `statements` while it lives.
class OtherConnection
{
public:
    OtherConnection(const QString &path, const QStringList &statements)
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
        database.setDatabaseName(path);
        database.open();
        for (const QString &statement : statements) {
            if (!QSqlQuery(database).exec(statement))
                qFatal("Cannot run %s", qPrintable(statement));
        }
    }
    ~OtherConnection() { QSqlDatabase::removeDatabase(m_name); }
    Q_DISABLE_COPY_MOVE(OtherConnection)

private:
    QString m_name = QUuid::createUuid().toString();
};
