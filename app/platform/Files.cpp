#include "app/platform/Files.h"

#include "model/formats/SizeLimit.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QTemporaryFile>
#include <QThread>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace {

/// On a full disk commit() can report success, so writing and flushing are checked too.
void fill(QSaveFile &file, const std::function<void(const Append &)> &write)
{
    const auto check = [&](bool isDone) {
        if (!isDone)
            throw Refusal(file.errorString() + u'.');
    };
    check(file.open(QIODevice::WriteOnly));
    write([&](const QByteArray &bytes) { check(file.write(bytes) == bytes.size()); });
    check(file.flush());
}

/// Windows can neither replace nor remove a file while anyone reads it, be it the window or a virus scanner.
bool succeedsSoon(const std::function<bool()> &attempt)
{
    for (int triesLeft = 10; !attempt(); --triesLeft) {
        if (triesLeft == 0)
            return false;
        QThread::msleep(20);
    }
    return true;
}

void replace(const QString &path, const std::function<void(const Append &)> &write)
{
    QString problem;
    succeedsSoon([&] {
        QSaveFile file(path);
        fill(file, write);
        problem = file.commit() ? QString() : file.errorString() + u'.';
        return file.error() != QFile::RenameError;
    });
    if (!problem.isEmpty())
        throw Refusal(problem);
}

/// QFile::moveToTrash() of Qt 6.4 loops for ever if it cannot create the file that describes a trashed one.
bool canDescribeInTrash([[maybe_unused]] const QFileInfo &file)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    const QString volume = QStorageInfo(file.path()).rootPath();
    const QString user = QString::number(getuid());
    const QStringList trashDirectories{QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                                           + "/Trash",
                                       volume + "/.Trash/" + user, volume + "/.Trash-" + user};
    return std::ranges::all_of(trashDirectories, [&](const QString &trash) {
        // Its name is as long as the longest that Qt tries.
        return !QFileInfo::exists(trash + "/info")
               || QTemporaryFile(trash + "/info/" + file.fileName() + "-temporary-XXXXXX").open();
    });
#else
    return true;
#endif
}

} // namespace

void openToRead(QFile &file)
{
    const QFileInfo info(file);
    const bool isFromShell = file.fileName() == "/dev/stdin" || file.fileName().startsWith("/dev/fd/");
    if (info.isDir())
        throw Refusal(Tr::tr("This is a folder, not a file."));
    if (info.exists() && !info.isFile() && !isFromShell)
        throw Refusal(Tr::tr("This is a pipe or a device, not a file."));
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(file.exists() ? Tr::tr("The file cannot be read: %1.").arg(file.errorString())
                                    : Tr::tr("There is no such file."));
}

QByteArray readFile(const QString &path, int maxMiB)
{
    QFile file(path);
    openToRead(file);
    refuseIfLarger(file.size(), maxMiB);
    // A pipe has no size, so the reading is bounded as well.
    const QByteArray bytes = file.read(file.size() > 0 ? file.size() : (qint64{maxMiB} << 20) + 1);
    refuseIfLarger(bytes.size(), maxMiB);
    return bytes;
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    replace(path, [&](const Append &append) { append(bytes); });
}

void saveDocument(const QString &path, const QByteArray &bytes)
{
    saveDocument(path, [&](const Append &append) { append(bytes); });
}

void saveDocument(const QString &path, const std::function<void(const Append &)> &write)
{
    try {
        replace(path, write);
    } catch (const Refusal &refusal) {
        throw Refusal(Tr::tr("%1 cannot be written.").arg(QDir::toNativeSeparators(path)) + u' '
                      + refusal.message());
    }
}

void deleteDocument(const QString &path)
{
    if (!canDescribeInTrash(QFileInfo(path)))
        throw Refusal(Tr::tr("“%1” was not deleted, because the trash is full or read-only.")
                          .arg(QFileInfo(path).fileName()));
    if (!succeedsSoon([&] { return QFile::moveToTrash(path) || QFile::remove(path); }))
        throw Refusal(Tr::tr("“%1” could not be deleted.").arg(QFileInfo(path).fileName()));
}

void checkRoomBeside(const QString &path, qsizetype size)
{
    QSaveFile neverCommitted(path);
    fill(neverCommitted, [&](const Append &append) { append(QByteArray(size, ' ')); });
}

void makeFolderFor(const QString &path)
{
    if (!QDir().mkpath(QFileInfo(path).path()))
        refuseFolderOf(path);
}

void refuseFolderOf(const QString &path)
{
    throw Refusal(
        Tr::tr("The folder %1 is full or read-only.").arg(QDir::toNativeSeparators(QFileInfo(path).path())));
}

QString nameForDamaged(const QString &path)
{
    return path + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz");
}

WriteLock::WriteLock(const QString &path) : m_lock(path + ".writer")
{
    // A killed writer can leave a lock that names no process. Only its age shows that it is stale;
    // a living writer's lock cannot be taken at any age.
    makeFolderFor(path);
    m_lock.setStaleLockTime(std::chrono::milliseconds(500));
    if (m_lock.tryLock(std::chrono::seconds(12)))
        return;
    if (m_lock.error() == QLockFile::LockFailedError)
        throw Refusal(Tr::tr("Another program is using %1.").arg(QDir::toNativeSeparators(path)));
    refuseFolderOf(path);
}
