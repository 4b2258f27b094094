#include "model/editing/Review.h"

#include "model/base/Tr.h"
#include "model/rules/Board.h"
#include "model/rules/BoardObject.h"

#include <map>

namespace {

template <typename Matches>
std::vector<Cell> cellsWhere(const QRect &bounds, Matches matches)
{
    std::vector<Cell> cells;
    forEachCell(bounds, [&](Cell cell) {
        if (matches(cell))
            cells.push_back(cell);
    });
    return cells;
}

/// The loader stops at its first fault, but an author wants to see them all.
std::vector<Problem> faultsOfMarks(const Sketch &sketch)
{
    std::map<QChar, std::vector<Cell>> places;
    forEachCell(sketch.bounds(), [&](Cell cell) {
        if (!Level::markOf(sketch.at(cell)) || sketch.portalAt(cell))
            places[sketch.at(cell)].push_back(cell);
    });
    std::vector<Problem> faults;
    for (const auto &[character, cells] : places) {
        const QChar shown = character.isPrint() ? character : QChar(QChar::ReplacementCharacter);
        if (!Level::markOf(character))
            faults.push_back({Tr::tr("The character “%1” is unknown.").arg(shown), cells});
        else if (cells.size() != 2)
            faults.push_back({Tr::tr("Portal %1 must appear exactly twice.").arg(character), cells});
    }
    if (!sketch.hasStart())
        faults.insert(faults.begin(), {Tr::tr("The level needs a starting point.")});
    return faults;
}

/// Every cell of each passage that has only one way out, in reading order.
std::vector<Cell> deadEnds(const Board &board)
{
    Grid<char> isDead(board.size());
    const auto isOpen = [&](Cell cell) { return board.isFloor(cell) && !isDead[cell]; };
    std::vector<Cell> suspects = cellsWhere(board.bounds(), isOpen);
    while (!suspects.empty()) {
        const Cell cell = suspects.back();
        suspects.pop_back();
        const auto leadsOn = [&](Direction way) { return isOpen(board.ahead(cell, way)); };
        if (isDead[cell] || std::ranges::count_if(allDirections, leadsOn) > 1)
            continue;
        isDead[cell] = true;
        if (const auto way = std::ranges::find_if(allDirections, leadsOn); way != allDirections.end())
            suspects.push_back(board.ahead(cell, *way));
    }
    return cellsWhere(board.bounds(), [&](Cell cell) { return isDead[cell]; });
}

/// The gaps in an edge that is mostly wall.
std::vector<Cell> doors(const Level &level, const Board &board)
{
    const QRect inside = level.bounds().adjusted(1, 1, -1, -1);
    std::vector<Cell> edge = cellsWhere(level.bounds(), [&](Cell cell) { return !inside.contains(cell); });
    const std::size_t walls = std::erase_if(edge, [&](Cell cell) { return board.isWall(cell); });
    return walls > edge.size() ? edge : std::vector<Cell>();
}

std::vector<Cell> blockedStarts(const std::vector<Start> &starts, const Board &board)
{
    std::vector<Cell> blocked;
    for (const Start &start : starts) {
        if (board.isFloor(start.cell) && board.isWall(board.ahead(start.cell, start.facing)))
            blocked.push_back(start.cell);
    }
    return blocked;
}

Review reviewOfPlayable(const Challenge &challenge)
{
    const Level &level = challenge.level;
    const std::vector<Start> starts = level.starts();
    const Board board(level, std::span(starts).first(1), challenge.headers.wrap.value_or(false));
    Review review{.challenge = challenge, .unreachable = cellsWhere(level.bounds(), [&](Cell cell) {
                                              return board.isWall(cell) && level.at(cell) != Level::wall;
                                          })};
    const auto warn = [&](const QString &cause, const std::vector<Cell> &cells) {
        if (!cells.empty())
            review.warnings.push_back({cause, cells});
    };
    // A puzzle waits for each move and refuses a fatal one, so none of these can harm its player.
    if (!challenge.headers.objective().isTurnBased) {
        warn(Tr::tr("A start faces a wall."), blockedStarts(starts, board));
        if (!challenge.headers.wrap)
            warn(Tr::tr("Doors in the outer wall work for everyone only if Wrap is set to Yes."),
                 doors(level, board));
        warn(Tr::tr("Food in a dead end means death."), deadEnds(board));
    }
    const auto findCells = [&](const BoardObject &object) {
        return cellsWhere(level.bounds(), [&](Cell cell) { return level.at(cell) == object.marks.front(); });
    };
    for (const BoardObject &object : boardObjects()) {
        if (!object.opener)
            continue;
        const BoardObject &opener = objectOf(*object.opener);
        if (const std::vector<Cell> cells = findCells(object); findCells(opener).size() < cells.size())
            warn(Tr::tr("Each “%1” needs its own “%2”.").arg(Tr::tr(object.title), Tr::tr(opener.title)),
                 cells);
    }
    if (challenge.headers.par && !challenge.category().hasGoal())
        review.warnings.push_back({Tr::tr("Stars count only with a goal.")});
    return review;
}

} // namespace

QString Review::note(const QString &first) const
{
    constexpr qsizetype mostSentences = 4;
    QStringList sentences = first.isEmpty() ? QStringList() : QStringList(first);
    for (const Problem &problem : challenge ? warnings : faults)
        sentences += problem.cause;
    if (!unreachable.empty())
        sentences += Tr::tr("The shaded floor cannot be reached.");
    return sentences.isEmpty() ? Tr::tr("The level is ready to play.")
                               : sentences.mid(0, mostSentences).join(u' ');
}

QString Review::causeAt(Cell cell) const
{
    for (const Problem &problem : challenge ? warnings : faults) {
        if (std::ranges::find(problem.cells, cell) != problem.cells.end())
            return problem.cause;
    }
    return {};
}

Review reviewOf(const Sketch &sketch)
{
    if (std::vector<Problem> faults = faultsOfMarks(sketch); !faults.empty())
        return {.faults = std::move(faults)};
    try {
        return reviewOfPlayable(sketch.file().checked());
    } catch (const LevelError &error) {
        return {.faults = {{error.cause(), {error.cell()}}}};
    } catch (const Refusal &refusal) {
        return {.faults = {{refusal.message()}}};
    }
}
