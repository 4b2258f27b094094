#include "model/rules/Level.h"

#include "model/base/Tr.h"
#include "model/rules/BoardObject.h"

namespace {

/// A tab would be invisible, and an emoji takes two code units.
QString shownAt(const QString &row, int x)
{
    return row[x] == u'\t' ? QStringLiteral("⇥") : row.mid(x, row[x].isHighSurrogate() ? 2 : 1);
}

} // namespace

LevelError::LevelError(Cell cell, const QString &cause)
    : Refusal(Tr::tr("Row %1, column %2 of the level: %3").arg(cell.y() + 1).arg(cell.x() + 1).arg(cause)),
      m_cell(cell), m_cause(cause)
{
}

void Level::checkSize(qsizetype width, qsizetype height)
{
    if (std::min(width, height) < Level::minSide || std::max(width, height) > Level::maxSide) {
        throw Refusal(Tr::tr("The board is %1×%2, but each side must be from %3 to %4 cells.")
                          .arg(width)
                          .arg(height)
                          .arg(Level::minSide)
                          .arg(Level::maxSide));
    }
}

std::optional<char> Level::markOf(QChar character)
{
    const char mark = character == u'V' ? 'v' : character.toLatin1();
    const bool isKnown = mark == floor || mark == wall || objectWithMark(mark)
                         || startMarks.find(mark) != std::string_view::npos;
    return isKnown ? std::optional(mark) : std::nullopt;
}

Level::Level(QSize size, const std::vector<Start> &starts) : m_size(size)
{
    checkSize(size.width(), size.height());
    m_picture.fill(floor, size.width() * size.height());
    for (const Start &start : starts)
        m_picture[start.cell.y() * size.width() + start.cell.x()] = startMarks[indexOf(start.facing)];
}

Level Level::open(QSize size, std::optional<Cell> head)
{
    return {size,
            std::vector<Start>{{head.value_or(Cell(size.width() / 2, size.height() / 2)), Direction::Right}}};
}

Level Level::openFor(int snakes, QSize size)
{
    std::vector<Start> starts;
    for (int snake = 0; snake < snakes; ++snake) {
        // The lower half mirrors the upper, so that rounding favours no one.
        const int fromEdge = (2 * std::min(snake, snakes - 1 - snake) + 1) * size.height() / (2 * snakes);
        const int y = 2 * snake < snakes ? fromEdge : size.height() - 1 - fromEdge;
        const Direction facing = snake % 2 == 0 ? Direction::Right : Direction::Left;
        const Cell cell(snake % 2 == 0 ? size.width() / 5 : size.width() - 1 - size.width() / 5, y);
        // Only heads on one colour of the checkerboard can meet in a cell, so all start on the same.
        const bool differs = snake > 0 && (cell - starts.front().cell).manhattanLength() % 2 != 0;
        starts.push_back({differs ? cell + offset(facing) : cell, facing});
    }
    return {size, starts};
}

Level Level::fromRows(const QStringList &rows)
{
    const int width = static_cast<int>(rows.value(0).size());
    checkSize(width, rows.size());
    QByteArray picture(width * rows.size(), floor);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < std::min<qsizetype>(width, rows[y].size()); ++x) {
            if (rows[y][x] == floor)
                continue;
            const std::optional<char> mark = markOf(rows[y][x]);
            if (!mark)
                throw LevelError({x, y}, Tr::tr("The character “%1” is unknown.").arg(shownAt(rows[y], x)));
            picture[y * width + x] = *mark;
        }
        if (rows[y].size() != width) {
            throw LevelError({static_cast<int>(std::min<qsizetype>(width, rows[y].size())), y},
                             Tr::tr("The row is not as long as the first (%1 instead of %2).")
                                 .arg(rows[y].size())
                                 .arg(width));
        }
    }
    for (char digit = '1'; isPortal(digit); ++digit) {
        if (picture.contains(digit) && picture.count(digit) != 2) {
            const int last = static_cast<int>(picture.lastIndexOf(digit));
            throw LevelError({last % width, last / width},
                             Tr::tr("Portal %1 must appear exactly twice.").arg(digit));
        }
    }
    return {QSize(width, static_cast<int>(rows.size())), picture};
}

Level Level::titled(Title title) const
{
    Level level = *this;
    title.text = cleanText(title.text, Title::maxLength);
    level.m_title = std::move(title);
    return level;
}

bool Level::hasFood() const
{
    return std::ranges::any_of(boardObjects(), [this](const BoardObject &object) {
        return object.holdsFood && !object.marks.empty() && m_picture.contains(object.marks.front());
    });
}

std::vector<Portal> Level::portals() const
{
    std::vector<Portal> portals;
    forEachCell(bounds(), [&](Cell cell) {
        if (!isPortal(at(cell)))
            return;
        Portal portal{cell, cell, at(cell) - '0'};
        if (const auto first = std::ranges::find(portals, portal.number, &Portal::number);
            first != portals.end())
            std::swap(first->twin, portal.twin);
        portals.push_back(portal);
    });
    return portals;
}

QStringList Level::rows() const
{
    QStringList rows;
    for (int y = 0; y < m_size.height(); ++y)
        rows += QString::fromLatin1(m_picture.sliced(y * m_size.width(), m_size.width()));
    return rows;
}

std::vector<Start> Level::starts() const
{
    std::vector<Start> starts;
    forEachCell(bounds(), [&](Cell cell) {
        if (at(cell) == floor)
            return;
        if (const std::size_t index = startMarks.find(at(cell)); index != std::string_view::npos)
            starts.push_back({cell, allDirections[index]});
    });
    return starts;
}

QString describeLocation(const QString &name, Cell cell)
{
    return Tr::tr("%1 at column %L2, row %L3.").arg(name).arg(cell.x() + 1).arg(cell.y() + 1);
}

std::optional<QSize> sizeFromText(QString text)
{
    const QStringList sides = text.replace(u'×', u'x').split(u'x', Qt::KeepEmptyParts, Qt::CaseInsensitive);
    std::array<bool, 2> isNumber{};
    const QSize size(sides.value(0).toInt(&isNumber[0]), sides.value(1).toInt(&isNumber[1]));
    return sides.size() == 2 && isNumber[0] && isNumber[1] ? std::optional(size) : std::nullopt;
}
