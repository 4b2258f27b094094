#pragma once

#include "model/base/Geometry.h"
#include "model/base/Refusal.h"

#include <QByteArray>
#include <QStringList>

#include <optional>

struct Start {
    Cell cell;
    Direction facing;

    bool operator==(const Start &) const = default;
};

struct Portal {
    Cell cell;
    Cell twin;
    /// From 1 to 9.
    int number;

    bool operator==(const Portal &) const = default;
};

/// A Refusal that is about one cell of a level.
class LevelError : public Refusal
{
public:
    LevelError(Cell cell, const QString &cause);

    Cell cell() const { return m_cell; }
    const QString &cause() const { return m_cause; }

private:
    Cell m_cell;
    QString m_cause;
};

/// The picture that a game is played on. Cheap to copy.
class Level
{
public:
    static constexpr int minSide = 4;
    static constexpr int maxSide = 200;
    static constexpr char floor = '.';
    static constexpr char wall = '#';
    static constexpr char exit = 'E';
    /// In the order of Direction.
    static constexpr std::string_view startMarks = "^>v<";

    /// It is no part of what makes two levels the same.
    struct Title {
        static constexpr int maxLength = 80;

        QString text{};
        /// The titles of the game's own levels are translated; a player's never is.
        bool isSourceText = false;
    };

    /// No walls, and one start that faces right: in the middle, unless `head` is given.
    static Level open(QSize size, std::optional<Cell> head = {});
    /// No walls, and a start for each snake: one above the other, at the left and the right by turns.
    static Level openFor(int snakes, QSize size);
    /// Throws Refusal, or a LevelError.
    static Level fromRows(const QStringList &rows);
    /// Throws Refusal if a side is too short or too long.
    static void checkSize(qsizetype width, qsizetype height);
    static bool isPortal(char mark) { return mark >= '1' && mark <= '9'; }
    /// The mark that a character stands for; none if it is unknown.
    static std::optional<char> markOf(QChar character);

    QStringList rows() const;
    QSize size() const { return m_size; }
    QRect bounds() const { return {Cell(0, 0), m_size}; }
    char at(Cell cell) const { return m_picture[cell.y() * m_size.width() + cell.x()]; }
    bool hasExit() const { return m_picture.contains(exit); }
    /// In the picture, whether bare or guarded.
    bool hasFood() const;
    // Both in reading order.
    std::vector<Start> starts() const;
    std::vector<Portal> portals() const;

    const Title &title() const { return m_title; }
    Level titled(Title title) const;

    bool operator==(const Level &other) const
    {
        return m_size == other.m_size && m_picture == other.m_picture;
    }

private:
    Level(QSize size, const std::vector<Start> &starts);
    Level(QSize size, QByteArray picture) : m_size(size), m_picture(std::move(picture)) {}

    QSize m_size;
    QByteArray m_picture;
    Title m_title;
};

/// Such as "Key at column 3, row 1.", for screen readers.
QString describeLocation(const QString &name, Cell cell);

/// Reads a size such as "20x15".
std::optional<QSize> sizeFromText(QString text);
