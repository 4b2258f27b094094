#include "app/storage/SqlitePages.h"

#include <array>
#include <bit>

namespace {

struct OutOfBounds {
};

/// Reads from the front of some bytes. Throws OutOfBounds.
class Reader
{
public:
    Reader(QByteArrayView bytes, qint64 offset) : m_rest(bytes) { take(offset); }

    qsizetype left() const { return m_rest.size(); }

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size())
            throw OutOfBounds();
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }

    qint64 number(int size)
    {
        quint64 value = 0;
        for (const char byte : take(size))
            value = value << 8 | static_cast<quint8>(byte);
        return static_cast<qint64>(value);
    }

    qint64 varint()
    {
        quint64 value = 0;
        for (int index = 0; index < 8; ++index) {
            const qint64 byte = number(1);
            value = value << 7 | (byte & 0x7f);
            if (byte < 0x80)
                return static_cast<qint64>(value);
        }
        return static_cast<qint64>(value << 8 | number(1));
    }

private:
    QByteArrayView m_rest;
};

QVariant valueOf(qint64 type, Reader &body)
{
    constexpr std::array integerSizes{0, 1, 2, 3, 4, 6, 8};
    if (type >= 12) {
        const QByteArrayView bytes = body.take((type - 12) / 2);
        return type % 2 == 0 ? QVariant(bytes.toByteArray()) : QString::fromUtf8(bytes);
    }
    if (type == 8 || type == 9)
        return type - 8;
    // We store no fractions and no negative numbers.
    if (type < 0 || type >= std::ssize(integerSizes))
        throw OutOfBounds();
    return type == 0 ? QVariant() : body.number(integerSizes[type]);
}

QVariantList columnsOf(QByteArrayView payload)
{
    Reader header(payload, 0);
    Reader body(payload, header.varint());
    QVariantList columns;
    for (const qsizetype bodySize = body.left(); header.left() > bodySize;)
        columns += valueOf(header.varint(), body);
    return columns;
}

/// A large row goes on in a chain of other pages.
QByteArray payloadOf(Reader &cell, qint64 size, QByteArrayView file, qint64 pageSize)
{
    const qint64 most = pageSize - 35;
    const qint64 least = (pageSize - 12) * 32 / 255 - 23;
    if (size < 0 || size > file.size())
        throw OutOfBounds();
    if (size <= most)
        return cell.take(size).toByteArray();
    const qint64 local = least + (size - least) % (pageSize - 4);
    QByteArray payload = cell.take(local <= most ? local : least).toByteArray();
    for (qint64 next = cell.number(4); payload.size() < size;) {
        Reader page(file, (next - 1) * pageSize);
        next = page.number(4);
        payload += page.take(std::min(pageSize - 4, size - payload.size()));
    }
    return payload;
}

} // namespace

void forEachReadableRow(QByteArrayView file, const std::function<void(qint64, const QVariantList &)> &visit)
{
    constexpr char tableLeaf = 0x0d;
    constexpr qint64 usualPageSize = 4096;
    const qint64 stated =
        file.size() > 18 && file.startsWith("SQLite format 3") ? Reader(file, 16).number(2) : 0;
    const qint64 pageSize =
        stated >= 512 && std::has_single_bit(static_cast<quint64>(stated)) ? stated : usualPageSize;

    // The first page holds only the schema.
    for (qint64 start = pageSize; start + pageSize <= file.size(); start += pageSize) {
        const QByteArrayView page = file.sliced(start, pageSize);
        const qint64 cells = page[0] == tableLeaf ? Reader(page, 3).number(2) : 0;
        for (qint64 index = 0; index < std::min(cells, pageSize / 4); ++index) {
            try {
                Reader cell(page, Reader(page, 8 + 2 * index).number(2));
                const qint64 size = cell.varint();
                const qint64 rowId = cell.varint();
                visit(rowId, columnsOf(payloadOf(cell, size, file, pageSize)));
            } catch (const OutOfBounds &) {
                continue;
            }
        }
    }
}

void applyWriteAheadLog(QByteArray &file, QByteArrayView log)
{
    constexpr qint64 headerSize = 32;
    constexpr qint64 frameHeaderSize = 24;
    const qint64 pageSize = log.size() < headerSize ? 0 : Reader(log, 8).number(4);
    if (!std::has_single_bit(static_cast<quint64>(pageSize)))
        return;
    const QByteArrayView salt = log.sliced(16, 8);
    const qint64 maxFileSize = file.size() + log.size();
    for (Reader frames(log, headerSize); frames.left() >= frameHeaderSize + pageSize;) {
        const QByteArrayView header = frames.take(frameHeaderSize);
        const QByteArrayView page = frames.take(pageSize);
        const qint64 end = Reader(header, 0).number(4) * pageSize;
        // A frame with another salt is left over from before the last checkpoint.
        if (header.sliced(8, 8) != salt || end <= 0 || end > maxFileSize)
            continue;
        file.append(std::max<qint64>(0, end - file.size()), '\0');
        file.replace(end - pageSize, pageSize, page);
    }
}
