#pragma once

#include <QLockFile>
#include <QUuid>

#include <optional>

/// Tells other windows that this one is alive, by a lock that ends with its process.
class InstanceLock
{
public:
    explicit InstanceLock(QString folder) : m_folder(std::move(folder)) {}

    /// The name of this window. It is alive to others from the first call on. Throws Refusal.
    QString announce();
    bool isAlive(const QString &window) const;

private:
    QString lockPath(const QString &window) const;

    QString m_folder;
    QString m_name = QUuid::createUuid().toString(QUuid::Id128);
    std::optional<QLockFile> m_lock;
};
