#include "model/formats/LevelFormat.h"

#include "model/formats/ForeignMazes.h"
#include "model/formats/SizeLimit.h"
#include "model/rules/BoardObject.h"
#include "model/rules/WorldState.h"

#include <QRegularExpression>
#include <QSet>
#include <QTextStream>

namespace {

using Line = QStringList::const_iterator;

bool isBlank(const QString &line)
{
    return QStringView(line).trimmed().isEmpty();
}

qsizetype lengthWithoutTrailingSpace(const QString &line)
{
    return std::find_if(line.rbegin(), line.rend(), [](QChar character) { return !character.isSpace(); })
               .base()
           - line.begin();
}

/// A row with a typing mistake must not pass for a title, so a title has to be largely words. The marks of
/// objects count as words here, since titles are spelt with them too.
bool readsAsWords(const QString &line)
{
    static const QRegularExpression plainMark("[.#<>^vV1-9]");
    const auto marks = line.count(plainMark);
    const auto others =
        std::ranges::count_if(line, [](QChar character) { return !character.isSpace(); }) - marks;
    const bool hasDrawing = line.contains("##") || line.contains("....");
    return others > 0 && (others > marks || (!hasDrawing && 3 * others > marks));
}

/// Whether a line is all marks, with floor or wall among them, and belongs with the row below it.
bool continuesInto(const QString &line, const QString &below)
{
    const QString row = withOwnMarks(line);
    const bool isDrawn = std::ranges::all_of(row, [](QChar character) {
        return character.isSpace() || character == undirectedStart || Level::markOf(character);
    });
    // The marks of creatures spell many words, so a full stop after them is not enough.
    const bool hasCreature = std::ranges::any_of(row, [](QChar character) {
        const BoardObject *object = objectWithMark(character.toLatin1());
        return object && object->habit;
    });
    return isDrawn && row.count(Level::wall) + row.count(Level::floor) >= (hasCreature ? 2 : 1)
           && (lengthWithoutTrailingSpace(line) == lengthWithoutTrailingSpace(below)
               || withOwnMarks(below) != below);
}

/// A line that is repeated as the last row is the top of a frame, whatever it is drawn with.
bool isBareTitle(const QString &line, const QString &below, const QString &lastRow)
{
    return readsAsWords(line.trimmed()) && !continuesInto(line, below)
           && (below.isEmpty() || line.trimmed() != lastRow.trimmed());
}

/// A title such as "LEVEL #1" consists of marks. It cannot be a row if it has a space where the floor is
/// dots, or a portal without a twin.
bool isTitleOfMarks(const QString &line, const QStringList &rowsBelow)
{
    const QString title = line.trimmed();
    if (!readsAsWords(title) || title.contains(Level::floor) || title.endsWith(Level::wall)
        || rowsBelow.isEmpty())
        return false;
    const QString picture = withOwnMarks(rowsBelow.join(QString()));
    const auto isLonePortal = [&](QChar mark) {
        return Level::isPortal(mark.toLatin1()) && title.count(mark) + picture.count(mark) != 2;
    };
    return (title.contains(u' ') && picture.contains(Level::floor))
           || std::ranges::any_of(title.left(Level::maxSide), isLonePortal);
}

struct NamedLine {
    QString name;
    QString value;
};

std::optional<NamedLine> namedLine(const QString &line)
{
    static const QRegularExpression form(R"(^(\p{L}[\p{L} _-]{1,30}?) ?[:：=] ?(.*)$)");
    const QRegularExpressionMatch match = form.match(line.simplified());
    return match.hasMatch() ? std::optional(NamedLine{match.captured(1), match.captured(2)}) : std::nullopt;
}

/// Reads the title, the headers and a size line, and gives the line after them.
Line readHead(const QStringList &lines, Line bottom, LevelFile &file)
{
    const auto filledFrom = [bottom](Line line) { return std::find_if_not(line, bottom, isBlank); };
    const Line first = filledFrom(lines.begin());
    Line end = lines.begin();
    for (Line line = first; line != bottom; end = line + 1, line = filledFrom(end)) {
        const Line next = filledFrom(line + 1);
        const QString below = next == bottom ? QString() : *next;
        const bool canBeTitle =
            line == first
            && (isBareTitle(*line, below, *(bottom - 1)) || isTitleOfMarks(*line, {next, bottom}));
        const std::optional<NamedLine> named = namedLine(*line);
        if (named && named->name.compare("title", Qt::CaseInsensitive) == 0) {
            file.title = named->value;
        } else if (named) {
            try {
                file.headers.read(named->name, named->value);
            } catch (const Refusal &refusal) {
                // Alone above the picture, a line such as "Castle: the return" is a title.
                if (canBeTitle && !namedLine(below))
                    file.title = line->trimmed();
                else
                    file.badLines +=
                        Tr::tr("Line %1: %2").arg(line - lines.begin() + 1).arg(refusal.message());
            }
        } else if (canBeTitle) {
            file.title = line->trimmed();
        } else {
            return isSizeLine(*line, QStringList(next, bottom)) ? line + 1 : end;
        }
    }
    return end;
}

/// In a picture whose floor is spaces, spaces at the edges are floor only if they make it an exact rectangle
/// and no wall frames it.
bool edgeSpacesAreFloor(const QStringList &rows)
{
    const auto isFramed = [](const QString &row) {
        return row.trimmed().size() > 1 && row.startsWith(Level::wall) && row.trimmed().endsWith(Level::wall);
    };
    return std::ranges::all_of(rows, [&](const QString &row) { return row.size() == rows.first().size(); })
           && !(isFramed(rows.first()) && isFramed(rows.last()));
}

} // namespace

LevelFile parseLevel(const QByteArray &bytes)
{
    refuseIfLarger(bytes.size(), maxLevelMiB);
    const QString text =
        convertLineMaze(QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n'));
    const QStringList written = text.split(u'\n');
    LevelFile file;
    const auto headLength =
        readHead(written, std::find_if_not(written.rbegin(), written.rend(), isBlank).base(), file)
        - written.begin();

    const QStringList lines = withOwnMarks(text).split(u'\n');
    const Line ceiling = lines.begin() + headLength;
    Line top = std::find_if_not(ceiling, lines.end(), isBlank);
    if (top == lines.end())
        throw Refusal(Tr::tr("The file holds no picture of a level."));
    const Line bottom = std::find_if_not(lines.rbegin(), lines.rend(), isBlank).base();

    file.rows = QStringList(top, bottom);
    const bool floorIsSpaces =
        std::ranges::none_of(file.rows, [](const QString &row) { return row.contains(Level::floor); });
    qsizetype width = lengthWithoutTrailingSpace(std::ranges::max(file.rows, {}, lengthWithoutTrailingSpace));
    if (floorIsSpaces && edgeSpacesAreFloor(file.rows)) {
        width = top->size();
        const auto isFloorRow = [width](const QString &line) { return line.size() == width; };
        top = std::find_if_not(std::reverse_iterator(top), std::reverse_iterator(ceiling), isFloorRow).base();
        file.rows = QStringList(top, std::find_if_not(bottom, lines.end(), isFloorRow));
    }
    Level::checkSize(width, file.rows.size());
    file.firstLine = static_cast<int>(top - lines.begin()) + 1;
    // Editors drop trailing spaces, and with them such floor.
    for (QString &row : file.rows)
        row = (floorIsSpaces ? row.leftJustified(width) : row).left(width).replace(u' ', Level::floor);
    faceStarts(file.rows);
    return file;
}

Challenge LevelFile::checked() const
{
    if (!badLines.isEmpty())
        throw Refusal(badLines.first());
    const Challenge challenge{Level::fromRows(rows).titled({title}), headers};
    const WorldState start = initialState({challenge.category({.length = 1})}).world;
    // Such food would turn into wall, and the level could be cleared without it.
    forEachCell(challenge.level.bounds(), [&](Cell cell) {
        if (start.rules.objective().placesFood || !start.board.isWall(cell))
            return;
        if (const BoardObject *object = objectWithMark(challenge.level.at(cell)); object && object->holdsFood)
            throw LevelError(cell, Tr::tr("The food cannot be reached."));
    });
    return challenge;
}

Category Challenge::category(const Rules &rules) const
{
    Category category{level, headers.appliedTo(rules)};
    if (headers.objective().hasRival) {
        category.snakes = 2;
        category.players = {Player::Person, headers.rival};
    }
    return category;
}

Challenge Challenge::of(const Category &category)
{
    const Rules &rules = category.rules;
    const auto unlessOff = [](int number) { return number > 0 ? std::optional(number) : std::nullopt; };
    return {category.level,
            {.wrap = rules.wrap,
             .tickMs = rules.tickMs,
             .length = rules.length,
             .food = rules.food,
             .quota = unlessOff(rules.quota),
             .seconds = unlessOff(rules.seconds),
             .twists = rules.twists,
             .objectiveId = rules.objectiveId,
             .rival = category.players.empty() ? Player::Person : category.players.back()}};
}

bool LevelFile::isPicture() const
{
    const auto isDrawn = [](const QString &row) {
        const QString marks = QString(row).remove(Level::floor);
        const bool hasFewKinds = QSet<QChar>(marks.begin(), marks.end()).size() <= 4;
        return hasFewKinds || 2 * marks.count(Level::wall) >= marks.size();
    };
    return 2 * std::ranges::count_if(rows, isDrawn) > rows.size();
}

Challenge readChallenge(const QByteArray &bytes)
{
    const LevelFile file = parseLevel(bytes);
    try {
        return file.checked();
    } catch (const LevelError &error) {
        throw Refusal(Tr::tr("Line %1, column %2: %3")
                          .arg(file.firstLine + error.cell().y())
                          .arg(error.cell().x() + 1)
                          .arg(error.cause()));
    }
}

Level readLevel(const QByteArray &bytes)
{
    return readChallenge(bytes).level;
}

LevelFile fileOf(const Challenge &challenge)
{
    return {challenge.level.title().text, challenge.level.rows(), challenge.headers};
}

QByteArray toBytes(const LevelFile &file)
{
    QStringList head = file.headers.lines();
    const QString title = file.title.simplified();
    const QString lastRow = file.rows.value(file.rows.size() - 1);
    if (isBareTitle(title, (head + file.rows).value(0), lastRow) && !namedLine(title))
        head.prepend(title);
    else if (!title.isEmpty()
             || (head.isEmpty()
                 && (isBareTitle(file.rows.value(0), file.rows.value(1), lastRow)
                     || isTitleOfMarks(file.rows.value(0), file.rows.mid(1)))))
        head.prepend(QString("Title: " + title).trimmed());
    return (head + file.rows).join(u'\n').toUtf8() + '\n';
}
