#include "app/storage/SettingsFile.h"

#include "app/platform/Files.h"
#include "model/base/Refusal.h"
#include "model/base/Tr.h"

#include <QDateTime>
#include <QDir>
#include <QMutex>
#include <QSettings>

namespace {

// QSettings tells only the first reader in a process of damage, so it is remembered for the whole process.
QBasicMutex damageMutex;
QStringList damagedFiles;

} // namespace

QVariantMap SettingsFile::read() const
{
    const QMutexLocker lock(&damageMutex);
    const QSettings settings(m_path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString &key : settings.allKeys())
        values[key] = settings.value(key);
    if (settings.status() == QSettings::FormatError)
        damagedFiles += m_path;
    return values;
}

bool SettingsFile::isDamaged() const
{
    const QMutexLocker lock(&damageMutex);
    return damagedFiles.contains(m_path);
}

QString SettingsFile::write(const Change &change) const
{
    const WriteLock lock(m_path);
    // With our own lock held, one of QSettings can only be left over from a kill.
    QFile::remove(m_path + ".lock");

    const QVariantMap stored = read();
    QVariantMap changes = stored;
    change(changes);
    changes.removeIf([&](const QVariantMap::iterator entry) { return entry.value() == stored[entry.key()]; });

    // Writing drops whatever could not be read.
    const QString copy = isDamaged() ? nameForDamaged(m_path) : QString();
    if (!copy.isEmpty()) {
        writeFile(copy, readFile(m_path, 64));
        changes["file/repaired"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    }

    // On a full disk QSettings would leave an empty file and report success.
    qsizetype size = QFileInfo(m_path).size() * 3 + 4096;
    for (const QVariant &value : changes)
        size += value.toByteArray().size() * 4 + 100;
    checkRoomBeside(m_path, size);

    QSettings settings(m_path, QSettings::IniFormat);
    for (const auto &[key, value] : changes.asKeyValueRange())
        settings.setValue(key, value);
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        throw Refusal(Tr::tr("%1 cannot be written.").arg(QDir::toNativeSeparators(m_path)));
    const QMutexLocker damageLock(&damageMutex);
    damagedFiles.removeAll(m_path);
    return copy;
}
