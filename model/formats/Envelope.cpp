#include "model/formats/Envelope.h"

#include "model/base/Refusal.h"
#include "model/base/Tr.h"

#include <QCryptographicHash>
#include <QSet>
#include <optional>

#include <array>

namespace {

constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr char version = '1';
constexpr int lengthDigits = 4;
constexpr int sealDigits = 3;
constexpr int headerDigits = lengthDigits + sealDigits;
constexpr int checksumDigits = 6;
constexpr qsizetype blockBytes = 8;
constexpr std::array<int, blockBytes + 1> digitsForBytes{0, 2, 3, 5, 6, 7, 9, 10, 11};

/// The lowest digits of a number, least significant first.
QByteArray toDigits(quint64 number, int count)
{
    QByteArray text;
    for (; count > 0; --count, number /= digits.size())
        text += digits[number % digits.size()];
    return text;
}

quint64 fromDigits(QByteArrayView text)
{
    quint64 number = 0;
    for (qsizetype index = text.size() - 1; index >= 0; --index)
        number = number * digits.size() + digits.find(text[index]);
    return number;
}

quint64 numberOf(QByteArrayView block)
{
    quint64 number = 0;
    for (const char byte : block)
        number = number << 8 | static_cast<quint8>(byte);
    return number;
}

QByteArray checksumOf(const QByteArray &text)
{
    return toDigits(numberOf(QCryptographicHash::hash(text, QCryptographicHash::Sha1).left(blockBytes)),
                    checksumDigits);
}

/// It follows the length, to vouch for it, and ends the code, to tell a cut from a change.
QByteArray sealOf(quint64 size)
{
    return toDigits((size + 1) * 147'299 % 238'327, sealDigits);
}

qsizetype digitsFor(qsizetype size)
{
    return size / blockBytes * digitsForBytes.back() + digitsForBytes[size % blockBytes];
}

QByteArray bytesFrom(QByteArrayView body, qsizetype size)
{
    QByteArray bytes;
    while (bytes.size() < size) {
        const qsizetype count = std::min(blockBytes, size - bytes.size());
        const quint64 number = fromDigits(body.sliced(digitsFor(bytes.size()), digitsForBytes[count]));
        for (qsizetype byte = count - 1; byte >= 0; --byte)
            bytes += static_cast<char>(number >> 8 * byte);
    }
    return bytes;
}

/// Phones and word processors put these in place of a hyphen.
bool isDash(QChar character)
{
    return character.category() == QChar::Punctuation_Dash || character == u'−';
}

/// Without what chats and mail put into a long word. Anything else beyond Latin-1 becomes a zero.
QByteArray unwrapped(const QString &text)
{
    QByteArray plain;
    for (const QChar character : text) {
        if (!character.isSpace() && character != u'>' && character.category() != QChar::Other_Format)
            plain += isDash(character) ? '-' : character.toLatin1();
    }
    return plain;
}

QByteArrayView leadingDigits(QByteArrayView text)
{
    const auto *const end =
        std::find_if(text.begin(), text.end(), [](char mark) { return digits.find(mark) == digits.npos; });
    return {text.begin(), end};
}

/// None unless the seal vouches for it.
std::optional<qsizetype> sizeIn(QByteArrayView code)
{
    if (code.size() < headerDigits)
        return {};
    const quint64 size = fromDigits(code.first(lengthDigits));
    if (code.sliced(lengthDigits, sealDigits) != sealOf(size))
        return {};
    return static_cast<qsizetype>(size);
}

enum class Fault { None, CutOff, Altered, Newer };

Fault faultOf(QByteArrayView code, qsizetype size)
{
    const qsizetype bodyEnd = headerDigits + digitsFor(size);
    if (code.size() < bodyEnd + checksumDigits + sealDigits)
        return Fault::CutOff;
    if (bodyEnd > maxCodeLength)
        return Fault::Altered;
    if (code.sliced(bodyEnd + checksumDigits, sealDigits) != sealOf(size))
        return Fault::CutOff;
    const bool matches =
        code.sliced(bodyEnd, checksumDigits) == checksumOf(code.first(bodyEnd).toByteArray());
    return matches ? Fault::None : Fault::Altered;
}

} // namespace

void refuseAsAltered()
{
    throw Refusal(Tr::tr("The code has been altered. Ask for it again."));
}

void refuseAsTooLong()
{
    throw Refusal(Tr::tr("This is too long for a code. Send it as a file."));
}

QString envelopeOf(const QString &name, const QByteArray &bytes)
{
    QByteArray code = toDigits(bytes.size(), lengthDigits) + sealOf(bytes.size());
    for (qsizetype start = 0; start < bytes.size(); start += blockBytes) {
        const QByteArray block = bytes.mid(start, blockBytes);
        code += toDigits(numberOf(block), digitsForBytes[block.size()]);
    }
    code += checksumOf(code) + sealOf(bytes.size());
    QString text = name + QLatin1Char(version) + u'-' + QString::fromLatin1(code);
    if (text.size() > maxCodeLength)
        refuseAsTooLong();
    return text;
}

QString replaceDashes(QString text)
{
    std::ranges::replace_if(text, isDash, u'·');
    return text;
}

QList<QByteArray> findEnvelopes(const QString &name, const QString &text)
{
    const QByteArray plain = unwrapped(text);
    const QByteArray start = name.toLatin1();
    // Words such as "snake 1 - 0" look like a prefix once their spaces are gone.
    const bool hasPrefix =
        replaceDashes(text).contains(name + QLatin1Char(version) + u'·', Qt::CaseInsensitive);
    QList<QByteArray> contents;
    QSet<QByteArray> seen;
    std::optional<Fault> fault;
    for (qsizetype dash = plain.indexOf('-', start.size() + 1); dash >= 0;
         dash = plain.indexOf('-', dash + 1)) {
        if (QByteArrayView(plain).first(dash - 1).last(start.size()).compare(start, Qt::CaseInsensitive) != 0)
            continue;
        const char itsVersion = plain[dash - 1];
        const QByteArrayView code = leadingDigits(QByteArrayView(plain).sliced(dash + 1));
        if (const std::optional<qsizetype> size = sizeIn(code)) {
            fault = itsVersion == version  ? faultOf(code, *size)
                    : itsVersion > version ? Fault::Newer
                                           : Fault::Altered;
            if (fault != Fault::None)
                continue;
            if (const QByteArray bytes = bytesFrom(code.sliced(headerDigits), *size); !seen.contains(bytes))
                contents += *seen.insert(bytes);
        } else if (!fault && hasPrefix && itsVersion == version) {
            fault = code.size() < headerDigits ? Fault::CutOff : Fault::Altered;
        }
    }
    if (!contents.isEmpty())
        return contents;
    if (fault == Fault::CutOff)
        throw Refusal(Tr::tr("The code is cut off. Copy all of it."));
    if (fault == Fault::Newer)
        throw Refusal(Tr::tr("The code was made by a newer version."));
    if (fault)
        refuseAsAltered();
    return {};
}
