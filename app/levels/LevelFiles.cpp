#include "app/levels/LevelFiles.h"

#include "app/platform/Files.h"
#include "app/platform/SharedFiles.h"
#include "model/base/Tr.h"
#include "model/formats/ForeignMazes.h"
#include "model/rules/WorldState.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTextStream>
#include <QUuid>

#include <map>

namespace {

template <typename Parse>
auto parsedFile(const QString &path, Parse parse)
{
    try {
        const QByteArray bytes = readFile(path, maxLevelMiB);
        if (!path.endsWith(".snakelevel", Qt::CaseInsensitive) && isSokoban(QTextStream(bytes).readAll()))
            throw Refusal(
                Tr::tr("This is a Sokoban level. A snake moves differently, so it cannot be played here."));
        return parse(bytes);
    } catch (const Refusal &refusal) {
        throw Refusal(QFileInfo(path).fileName() + ": " + refusal.message());
    }
}

/// Empty for a pipe, which can be read only once.
QByteArray beginningOf(const QString &path)
{
    constexpr int length = 64 << 10;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(length) : QByteArray();
}

bool holds(const QString &path, const Challenge &challenge)
{
    try {
        const LevelFile file = loadDraft(path);
        return file.rows.size() == challenge.level.size().height() && file.checked() == challenge;
    } catch (const Refusal &) {
        return false;
    }
}

} // namespace

bool isLevelFile(const QString &path)
{
    static const QRegularExpression json(R"(^\s*\{\s*"\w+"\s*:)");
    const QByteArray bytes = beginningOf(path);
    const QString beginning = QTextStream(bytes).readAll();
    if (isPng(bytes) || beginning.contains(json) || (mentionsCode(beginning) && !holdsPicture(path)))
        return false;
    // Walls tell of a maze even if its size rules it out.
    return withOwnMarks(beginning).contains("####") || holdsPicture(path)
           || path.endsWith(".snakelevel", Qt::CaseInsensitive) || path.endsWith(".txt", Qt::CaseInsensitive);
}

bool holdsCodes(const QString &path)
{
    const QByteArray bytes = beginningOf(path);
    return !isPng(bytes) && !bytes.contains("snake-replay") && mentionsCode(QTextStream(bytes).readAll())
           && !holdsPicture(path);
}

bool holdsPicture(const QString &path)
{
    try {
        return QFileInfo(path).isFile() && loadDraft(path).isPicture();
    } catch (const Refusal &) {
        return false;
    }
}

Challenge loadChallenge(const QString &path)
{
    Challenge challenge = parsedFile(path, readChallenge);
    if (challenge.level.title().text.isEmpty())
        challenge.level = challenge.level.titled({QFileInfo(path).completeBaseName()});
    return challenge;
}

LevelFile loadDraft(const QString &path)
{
    return parsedFile(path, parseLevel);
}

Category playedOn(const Challenge &challenge, const Rules &rules)
{
    // A checked level always has room for one cell of snake.
    return shortenedToFit(challenge.category(rules)).value_or(challenge.category({.length = 1}));
}

QString fileNameFor(const QString &title)
{
    constexpr int maxLength = 40;
    QString words = cleanText(title.toLower(), maxLength);
    std::ranges::replace_if(
        words, [](QChar character) { return !character.isLetterOrNumber() && !character.isMark(); }, u' ');
    const QString name = words.simplified().replace(u' ', u'-');
    static const QRegularExpression windowsDevice("^(con|prn|aux|nul|com.|lpt.)$");
    return name.isEmpty() ? "level" : name.contains(windowsDevice) ? name + "-level" : name;
}

QString makeSafeFileName(const QString &name)
{
#ifdef Q_OS_WIN
    static const QRegularExpression unsafe(R"(^[.]|[/\\:*?"<>|]|^(con|prn|aux|nul|com.|lpt.)([.]|$))",
                                           QRegularExpression::CaseInsensitiveOption);
#else
    static const QRegularExpression unsafe(R"(^[.]|[/\\])");
#endif
    constexpr qsizetype maxByteCount = 230;
    const bool isSafe = !name.isEmpty() && name.toUtf8().size() <= maxByteCount
                        && replaceControls(name) == name && !name.contains(unsafe);
    return isSafe ? name : fileNameFor(name);
}

QString saveAsNewLevel(const QString &folder, const QString &name, const QByteArray &bytes)
{
    const auto getPath = [&](int number) {
        return folder + u'/' + name + (number == 1 ? QString() : u'-' + QString::number(number))
               + ".snakelevel";
    };
    const auto isTaken = [&](int number) { return QFileInfo::exists(getPath(number)); };
    const QString temporaryPath = folder + "/." + QUuid::createUuid().toString(QUuid::Id128);
    makeFolderFor(temporaryPath);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(temporaryPath); });
    try {
        writeFile(temporaryPath, bytes);
    } catch (const Refusal &refusal) {
        throw Refusal(Tr::tr("%1 cannot be written.").arg(QDir::toNativeSeparators(getPath(1))) + u' '
                      + refusal.message());
    }
    // A binary search, because thousands of levels can have one name.
    int limit = 1;
    while (isTaken(limit))
        limit *= 2;
    int number = *std::ranges::partition_point(std::views::iota(limit / 2 + 1, limit + 1), isTaken);
    // Renaming never replaces a file that another program has just created.
    for (; !QFile::rename(temporaryPath, getPath(number)); ++number) {
        if (!isTaken(number))
            refuseFolderOf(temporaryPath);
    }
    return getPath(number);
}

QString keepOnce(const QString &folder, const Challenge &challenge)
{
    for (const QFileInfo &file : levelFilesIn(folder)) {
        if (holds(file.filePath(), challenge))
            return file.filePath();
    }
    return saveAsNewLevel(folder, fileNameFor(challenge.level.title().text), toBytes(fileOf(challenge)));
}

void retitleLevel(const QString &path, const QString &title)
{
    LevelFile file = loadDraft(path);
    // Writing it back would lose the line.
    if (!file.badLines.isEmpty())
        throw Refusal(QFileInfo(path).fileName() + ": " + file.badLines.first());
    file.title = title;
    saveDocument(path, toBytes(file));
}

QFileInfoList levelFilesIn(const QString &folder)
{
    // QDir::Time looks up the time zone for each comparison, which is slow with many files.
    std::multimap<qint64, QFileInfo, std::greater<>> newestFirst;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.snakelevel"}, QDir::Files, QDir::Name))
        newestFirst.emplace(file.lastModified().toMSecsSinceEpoch(), file);
    QFileInfoList files;
    for (const auto &[time, file] : newestFirst)
        files += file;
    return files;
}

QString copyLevelCode(const QByteArray &file)
{
    try {
        QGuiApplication::clipboard()->setText(shareCodeOfLevel(file));
        return Tr::tr("The code is copied. A friend can paste it into the game.");
    } catch (const Refusal &refusal) {
        return refusal.message();
    }
}
