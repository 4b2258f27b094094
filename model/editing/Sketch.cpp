#include "model/editing/Sketch.h"

#include "model/rules/Setup.h"

Sketch::Sketch() : m_rows(Category().level.rows()) {}

Sketch::Sketch(const LevelFile &file)
    : m_title(cleanText(file.title, Level::Title::maxLength)), m_rows(file.rows), m_headers(file.headers)
{
    const qsizetype width = std::ranges::max(file.rows, {}, &QString::size).size();
    for (QString &row : m_rows) {
        row.resize(width, Level::floor);
        for (QChar &character : row) {
            if (const std::optional<char> mark = Level::markOf(character))
                character = *mark;
        }
    }
}

std::optional<Direction> Sketch::facingAt(Cell cell) const
{
    const std::size_t index = Level::startMarks.find(at(cell).toLatin1());
    return index == std::string_view::npos ? std::nullopt : std::optional(allDirections[index]);
}

bool Sketch::hasStart() const
{
    bool isFound = false;
    forEachCell(bounds(), [&](Cell cell) { isFound = isFound || facingAt(cell); });
    return isFound;
}

std::optional<int> Sketch::portalAt(Cell cell) const
{
    return Level::isPortal(at(cell).toLatin1()) ? std::optional(at(cell).digitValue()) : std::nullopt;
}

std::optional<char> Sketch::nextPortal() const
{
    const QString marks = m_rows.join(QString());
    for (const int uses : {1, 0}) {
        for (char digit = '1'; Level::isPortal(digit); ++digit) {
            if (marks.count(digit) == uses)
                return digit;
        }
    }
    return {};
}

void Sketch::set(Cell cell, char mark)
{
    if (at(cell) != mark)
        m_rows[cell.y()][cell.x()] = mark;
}

Sketch Sketch::titled(const QString &title) const
{
    Sketch sketch = *this;
    sketch.m_title = title;
    return sketch;
}

Sketch Sketch::withHeaders(const LevelHeaders &headers) const
{
    Sketch sketch = *this;
    sketch.m_headers = headers;
    return sketch;
}

Sketch Sketch::resized(QSize size) const
{
    Sketch sketch = *this;
    sketch.m_rows.resize(size.height());
    for (QString &row : sketch.m_rows)
        row.resize(size.width(), Level::floor);
    if (const Cell middle(size.width() / 2, size.height() / 2);
        hasStart() && !sketch.hasStart() && sketch.at(middle) == Level::floor)
        sketch.set(middle, Level::startMarks[indexOf(Direction::Right)]);
    return sketch;
}
