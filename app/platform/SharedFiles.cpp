#include "app/platform/SharedFiles.h"

#include "model/base/Tr.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "model/formats/SizeLimit.h"

#include <QBuffer>
#include <QImageReader>
#include <QStringDecoder>
#include <QTextStream>
#include <QtEndian>

namespace {

/// libpng drops a text chunk of more than 8,000,000 bytes, so a long replay is split.
constexpr qsizetype maxPartLength = 7'900'000;

QByteArray getPartKey(int index)
{
    return index == 0 ? "snake-replay" : "snake-replay-" + QByteArray::number(index + 1);
}

QByteArray encodePng(const QImage &picture)
{
    QBuffer file;
    picture.save(&file, "PNG");
    return file.data();
}

/// The whole chunk of `png` that holds the text for `key`; empty if there is none.
QByteArrayView findTextChunk(QByteArrayView png, const QByteArray &key)
{
    constexpr qsizetype signatureSize = 8;
    constexpr qsizetype overhead = 12;
    for (qsizetype start = signatureSize; png.size() - start >= overhead;) {
        const qsizetype size = std::min<qint64>(
            qFromBigEndian<quint32>(png.data() + start) + qint64{overhead}, png.size() - start);
        const QByteArrayView chunk = png.sliced(std::exchange(start, start + size), size);
        const QByteArrayView type = chunk.sliced(4, 4);
        if ((type == "tEXt" || type == "zTXt" || type == "iTXt") && chunk.sliced(8).startsWith(key)
            && chunk.sliced(8 + key.size()).startsWith('\0'))
            return chunk;
    }
    return {};
}

/// Qt inflates every text chunk of a picture, so it is given a blank one with only the chunk for `key`.
QByteArray readPictureText(QByteArrayView png, const QByteArray &key)
{
    constexpr qsizetype headerSize = 33;
    QImage blank(1, 1, QImage::Format_RGB32);
    blank.fill(0);
    QBuffer file;
    file.setData(encodePng(blank).insert(headerSize, findTextChunk(png, key)));
    return QImageReader(&file, "PNG").text(QString::fromLatin1(key)).toUtf8();
}

QByteArray readPictureReplay(QByteArrayView png)
{
    QByteArray replay;
    for (int index = 0; index <= (qint64{maxReplayMiB} << 20) / maxPartLength; ++index) {
        const QByteArray part = readPictureText(png, getPartKey(index));
        if (part.isEmpty())
            break;
        replay += part;
    }
    if (replay.isEmpty())
        throw Refusal(
            Tr::tr("This picture holds no game. Some chats take that out: ask for the code instead."));
    return replay;
}

/// Visits up to `maxCount` replays.
void visitReplays(const QByteArray &bytes, qsizetype maxCount,
                  const std::function<void(const QJsonObject &)> &visit)
{
    if (isPng(bytes))
        return visit(parseJson(readPictureReplay(bytes)));
    const bool isUtf8 =
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8) == QStringConverter::Utf8;
    const QJsonObject json = parseJson(isUtf8 ? bytes : QTextStream(bytes).readAll().toUtf8());
    const QList<QByteArray> codes = json.contains("format") || bytes.size() > qsizetype{maxCodeTextMiB} << 20
                                        ? QList<QByteArray>()
                                        : findShareCodes(QTextStream(bytes).readAll()).games;
    if (codes.isEmpty())
        visit(json);
    for (const QByteArray &code : codes | std::views::take(maxCount))
        visit(toJson(decodeGame(code)));
}

} // namespace

QJsonObject toJson(const SharedGame &shared)
{
    QJsonObject json = toJson(shared.game);
    json["player"] = shared.player;
    if (shared.date.isValid())
        json["date"] = shared.date.toUTC().toString(Qt::ISODate);
    return json;
}

QByteArray pictureHolding(QImage picture, const SharedGame &shared)
{
    const QByteArray replay = compactJson(toJson(shared));
    refuseIfLarger(replay.size(), maxReplayMiB);
    // The decoder carries a character that straddles two parts over to the second.
    QStringDecoder decode(QStringDecoder::Utf8);
    for (int index = 0; index * maxPartLength < replay.size(); ++index)
        picture.setText(QString::fromLatin1(getPartKey(index)),
                        decode(replay.mid(index * maxPartLength, maxPartLength)));
    return encodePng(picture);
}

bool isPng(const QByteArray &bytes)
{
    return bytes.startsWith("\x89PNG\r\n");
}

void forEachReplayIn(const QByteArray &bytes, const std::function<void(const QJsonObject &)> &visit)
{
    visitReplays(bytes, std::numeric_limits<qsizetype>::max(), visit);
}

QJsonObject replayIn(const QByteArray &bytes)
{
    QJsonObject first;
    visitReplays(bytes, 1, [&](const QJsonObject &replay) { first = replay; });
    return first;
}

SharedGame sharedGameOf(const QJsonObject &replay)
{
    return {playedOut(parseReplay(replay)), cleanText(replay["player"].toString(), maxSharedNameLength),
            QDateTime::fromString(replay["date"].toString(), Qt::ISODate)};
}
