#include "model/formats/ForeignMazes.h"

#include "model/rules/Level.h"

#include <QRegularExpression>

namespace {

QChar ownMark(QChar character)
{
    // Nearly every character is plain ASCII, and a large level has 40,000.
    if (character < QChar::Nbsp)
        return character;
    // In the order of Direction.
    constexpr std::array<QStringView, 4> triangles{u"▲△▴", u"▶▷►▸", u"▼▽▾", u"◀◁◄◂"};
    const bool isBoxOrBlock = character >= u'─' && character <= u'▟';
    if (isBoxOrBlock || QStringView(u"■⬛").contains(character))
        return Level::wall;
    if (QStringView(u"·⬜").contains(character))
        return Level::floor;
    for (const Direction direction : allDirections) {
        if (triangles[indexOf(direction)].contains(character))
            return Level::startMarks[indexOf(direction)];
    }
    return character == QChar::Nbsp ? u' ' : character;
}

int floorAhead(const QStringList &rows, Cell cell, Direction direction)
{
    const auto isFloor = [&](Cell at) {
        return at.y() >= 0 && at.y() < rows.size() && at.x() >= 0 && at.x() < rows[at.y()].size()
               && rows[at.y()][at.x()] == Level::floor;
    };
    int run = 0;
    while (isFloor(cell + offset(direction) * (run + 1)))
        ++run;
    return run;
}

} // namespace

QString withOwnMarks(QString row)
{
    constexpr QChar emojiStyle(0xfe0f);
    row.remove(emojiStyle);
    std::ranges::transform(row, row.begin(), ownMark);
    return row;
}

QString convertLineMaze(QString text)
{
    static const QRegularExpression topEdge(R"(^ *\+[ +]*+-[- +]*+$)", QRegularExpression::MultilineOption);
    const qsizetype start = text.indexOf(topEdge);
    if (start >= 0 && text.indexOf(u'|', start) >= 0)
        std::replace_if(
            text.begin() + start, text.end(), [](QChar mark) { return QStringView(u"+-|").contains(mark); },
            Level::wall);
    return text;
}

bool isSokoban(const QString &text)
{
    static const QRegularExpression row(R"(^[ _-]*+#[ #@+$*._-]*+\r?$)", QRegularExpression::MultilineOption);
    QString picture;
    for (const QRegularExpressionMatch &match : row.globalMatch(text))
        picture += match.capturedView();
    const qsizetype boxCount = picture.count(u'$');
    return boxCount > 0 && boxCount == picture.count(u'.') + picture.count(u'+')
           && (picture.contains(u'@') || picture.contains(u'+'));
}

void faceStarts(QStringList &rows)
{
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (rows.at(y).at(x) != undirectedStart)
                continue;
            const auto merit = [&](Direction facing) {
                const int ahead = floorAhead(rows, {x, y}, facing);
                return std::tuple(ahead > 1, floorAhead(rows, {x, y}, opposite(facing)) > 1, ahead,
                                  facing == Direction::Right);
            };
            rows[y][x] = Level::startMarks[indexOf(std::ranges::max(allDirections, {}, merit))];
        }
    }
}

bool isSizeLine(const QString &line, const QStringList &rowsBelow)
{
    static const QRegularExpression twoNumbers(R"(^\s*(\d{1,3})\s*[\sxX×,;]\s*(\d{1,3})\s*$)");
    const QRegularExpressionMatch match = twoNumbers.match(line);
    if (!match.hasMatch() || rowsBelow.size() < Level::minSide)
        return false;
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    const QString first = withOwnMarks(rowsBelow.first()).trimmed();
    const QSize below(static_cast<int>(first.size()), static_cast<int>(rowsBelow.size()));
    // No portal can stand outside an unbroken wall, so there the numbers need not even be right.
    const bool isOutside = first.size() > line.trimmed().size() && first.count(Level::wall) == first.size();
    return size == below || size.transposed() == below || isOutside;
}
