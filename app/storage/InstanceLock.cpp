#include "app/storage/InstanceLock.h"

#include "app/platform/Files.h"

QString InstanceLock::announce()
{
    if (!m_lock || !m_lock->isLocked()) {
        makeFolderFor(lockPath(m_name));
        m_lock.emplace(lockPath(m_name));
        if (!m_lock->tryLock(0))
            refuseFolderOf(lockPath(m_name));
    }
    return m_name;
}

bool InstanceLock::isAlive(const QString &window) const
{
    QLockFile lock(lockPath(window));
    // A living holder keeps a lock of any age, and the id of a dead one may have been given out again.
    lock.setStaleLockTime(1);
    return !lock.tryLock(0) && lock.error() == QLockFile::LockFailedError;
}

QString InstanceLock::lockPath(const QString &window) const
{
    return m_folder + "/window-"
           + QUuid::fromRfc4122(QByteArray::fromHex(window.toLatin1())).toString(QUuid::Id128) + ".lock";
}
