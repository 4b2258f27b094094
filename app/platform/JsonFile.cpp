#include "app/platform/JsonFile.h"

#include "app/platform/Files.h"
#include "app/platform/SharedFiles.h"
#include "model/formats/SizeLimit.h"

#include <QStringDecoder>

namespace {

constexpr qsizetype maxBytes = qsizetype{maxReplayMiB} << 20;

/// Lines in a row that hold no whole object, and lines in a row that are refused.
constexpr int mostLooseLines = 100'000;
constexpr int mostBadLines = 1000;

/// Reads lines as UTF-8, also from UTF-16. QFile::readLine() would read a long line byte by byte.
class LineReader
{
public:
    explicit LineReader(const QString &path) : m_file(path)
    {
        openToRead(m_file);
        const QByteArray start = m_file.peek(8);
        m_isPicture = isPng(start);
        if (const auto encoding = QStringConverter::encodingForData(start);
            encoding && encoding != QStringConverter::Utf8)
            m_decoder = QStringDecoder(*encoding);
    }

    bool isPicture() const { return m_isPicture; }
    double getProgress() const
    {
        return m_file.size() > 0
                   ? 1.0 * static_cast<double>(m_file.pos()) / static_cast<double>(m_file.size())
                   : 0;
    }

    /// Empty at the end. A line that is too long comes in pieces, the first of which is over `maxBytes`.
    QByteArray readLine()
    {
        QByteArray line;
        while (!line.endsWith('\n') && line.size() <= maxBytes) {
            if (m_unread.isEmpty())
                m_unread = m_buffer = readBlock();
            if (m_unread.isEmpty())
                break;
            const qsizetype newline = m_unread.indexOf('\n');
            const qsizetype length = newline < 0 ? m_unread.size() : newline + 1;
            line.append(std::exchange(m_unread, m_unread.sliced(length)).first(length));
        }
        return line;
    }

private:
    QByteArray readBlock()
    {
        const QByteArray block = m_file.read(1 << 16);
        return m_decoder.isValid() ? m_encoder(QString(m_decoder(block))) : block;
    }

    QFile m_file;
    bool m_isPicture = false;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    QByteArray m_buffer;
    QByteArrayView m_unread;
};

bool isWholeObject(const QByteArray &line)
{
    const QByteArrayView text = QByteArrayView(line).trimmed();
    return (text.startsWith('{') || text.startsWith("\xef\xbb\xbf{")) && text.endsWith('}')
           && text.contains("\"format\"");
}

bool isBlank(const QByteArray &line)
{
    return QByteArrayView(line).trimmed().isEmpty() || QByteArrayView(line).trimmed() == "\xef\xbb\xbf";
}

} // namespace

QString describeSource(const QString &path, std::optional<int> line)
{
    return replaceControls(line ? Tr::tr("%1, line %2").arg(path, QString::number(*line)) : path);
}

bool readJsonFile(const QString &path, const VisitJson &visit, const Complain &complain)
{
    bool isSound = true;
    int badInARow = 0;
    const auto attempt = [&](std::optional<int> line, const auto &work) {
        try {
            work();
            badInARow = 0;
        } catch (const Refusal &refusal) {
            isSound = false;
            ++badInARow;
            complain(describeSource(path, line) + ": " + refusal.message());
        }
    };
    const auto refuseAfter = [](int lines, int most) {
        if (lines > most)
            throw Refusal(Tr::tr("Reading stopped after %L1 lines in a row without a game.").arg(most));
    };
    attempt({}, [&] {
        LineReader reader(path);
        const auto offer = [&](QByteArray &bytes, std::optional<int> line) {
            // An export of one game differs from a replay only in being written as `export` writes it.
            const bool isExported = line ? isWholeObject(bytes)
                                         : bytes.left(12).contains(R"({"date":")")
                                               && !path.endsWith(".snakereplay", Qt::CaseInsensitive);
            if (!isBlank(bytes) || !line)
                attempt(line, [&] {
                    forEachReplayIn(std::exchange(bytes, {}), [&](const QJsonObject &json) {
                        visit(json, {line, isExported, reader.getProgress()});
                    });
                });
            refuseAfter(badInARow, mostBadLines);
        };
        int number = 1;
        auto nextWithText = [&, endsLine = true]() mutable {
            for (int blanks = 0;; ++blanks) {
                refuseAfter(blanks, mostLooseLines);
                QByteArray next = reader.readLine();
                number += std::exchange(endsLine, next.endsWith('\n')) ? 1 : 0;
                if (next.isEmpty() || !isBlank(next))
                    return next;
            }
        };

        // It is one object, unless a line turns out to be a whole one and is not alone.
        QByteArray before;
        QByteArray first;
        for (first = reader.readLine(); !first.isEmpty() && (reader.isPicture() || !isWholeObject(first));
             first = reader.readLine()) {
            refuseIfLarger(before.size() + first.size(), maxReplayMiB);
            refuseAfter(reader.isPicture() ? 0 : number++, mostLooseLines);
            before += first;
        }
        if (first.isEmpty())
            return offer(before, {});
        const int firstNumber = number;
        QByteArray next = nextWithText();
        if (next.isEmpty() && isBlank(before))
            return offer(first, {});

        for (int earlier = 1; QByteArray &bad : before.split('\n'))
            offer(bad, earlier++);
        offer(first, firstNumber);
        for (; !next.isEmpty(); next = nextWithText())
            offer(next, number);
    });
    return isSound;
}
