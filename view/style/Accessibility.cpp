#include "view/style/Accessibility.h"

#include "model/base/Tr.h"
#include "model/rules/BoardObject.h"
#include "model/rules/Passage.h"
#include "model/rules/Tick.h"
#include "model/text/Wording.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace {

constexpr const char *announcerName = "announcer";
constexpr const char *roleProperty = "accessibleRole";

QAccessibleInterface *interfaceFor(const QString &, QObject *object)
{
    const QVariant role = object->property(roleProperty);
    return role.isValid() ? new QAccessibleWidget(static_cast<QWidget *>(object),
                                                  static_cast<QAccessible::Role>(role.toInt()))
                          : nullptr;
}

/// Empty unless it is open on some sides only.
QString spokenWaysIn(const WorldState &world, Cell cell)
{
    QStringList ways;
    for (const Direction move : allDirections) {
        if (!isBarred(world, cell, move))
            ways += titleOf(move);
    }
    return ways.isEmpty() || ways.size() == std::ssize(allDirections)
               ? QString()
               : Tr::tr("Enter it heading: %1.").arg(ways.join(", "));
}

QString spokenName(const WorldState &world, const Item &item)
{
    const BoardObject &object = objectOf(item.type);
    QString name = Tr::tr(object.title);
    if (object.isSignpost)
        return name + u' ' + titleOf(allDirections[item.variant]);
    if (object.isNumbered)
        return name + u' ' + QLocale().toString(item.variant + 1);
    if (!object.isOpen && object.tickPeriod == 1)
        return name;
    return (isBarred(world, item.cell, {}) ? Tr::tr("%1 (shut)") : Tr::tr("%1 (open)")).arg(name);
}

QString spokenCell(const WorldState &world, Cell cell)
{
    const Board &board = world.board;
    if (board.isWall(cell))
        return Tr::tr("Wall");
    if (!board.isFloor(cell))
        return Tr::tr("Portal") + u' '
               + QLocale().toString(std::ranges::find(board.portals(), cell, &Portal::cell)->number);
    QStringList things;
    if (const Square &square = board[cell]; square.segments > 0) {
        const int index = world.snakes[square.owner].body.indexOf(square.serial);
        things += index == 0 ? Tr::tr("Head") : Tr::tr("Segment %L1").arg(index + 1);
    }
    if (const Item *item = board.itemAt(cell))
        things += spokenName(world, *item);
    else if (board[cell].food)
        things += Tr::tr("Food");
    return things.isEmpty() ? Tr::tr("Floor") : things.join(" + ");
}

/// The nearest object of each kind that can be seen.
QStringList spokenObjects(const WorldState &world, Cell head)
{
    QStringList sentences;
    for (const BoardObject &object : boardObjects()) {
        std::vector<Cell> cells;
        for (const Item &item : world.board.items()) {
            if (item.type == object.type && (object.shines() || world.isInSight(item.cell)))
                cells.push_back(item.cell);
        }
        if (cells.empty())
            continue;
        const Cell cell =
            std::ranges::min(cells, {}, [head](Cell at) { return (at - head).manhattanLength(); });
        sentences << describeLocation(spokenName(world, *world.board.itemAt(cell)), cell)
                  << spokenWaysIn(world, cell);
    }
    sentences.removeAll(QString());
    return sentences;
}

/// What the creatures have announced, and a run's hearts.
QStringList describeDangers(const WorldState &world)
{
    constexpr int nearDistance = 4;
    const Cell head = world.snakes.front().body.head();
    QStringList sentences;
    for (const Creature &creature : world.creatures) {
        const QString name = Tr::tr(objectOf(creature.type).title);
        if (const QRect &threat = creature.threat; creature.activity == Creature::Activity::Attacking)
            sentences += Tr::tr("%1 strikes columns %L2 to %L3, rows %L4 to %L5. Moves left: %L6.")
                             .arg(name)
                             .arg(threat.left() + 1)
                             .arg(threat.right() + 1)
                             .arg(threat.top() + 1)
                             .arg(threat.bottom() + 1)
                             .arg(creature.ticksLeft);
        else if (creature.activity == Creature::Activity::Moving
                 && (creature.target - head).manhattanLength() <= nearDistance)
            sentences += describeLocation(Tr::tr("Next move of %1").arg(name), creature.target);
    }
    if (world.run)
        sentences += Tr::tr("Hearts: %L1").arg(world.run->hearts) + u'.';
    return sentences;
}

QStringList spokenTwists(const WorldState &world)
{
    const Snake &snake = world.snakes.front();
    constexpr int longestFuse = 9;
    QStringList sentences;
    if (const std::optional<Direction> move = forcedMove(world, 0))
        sentences += Tr::tr("An arrow decides the next move: %1.").arg(titleOf(*move));
    if (isInBlast(world, snake.body.head(), longestFuse))
        sentences += Tr::tr("A lit mine is next to you.");
    for (const Twist *twist : twistsOf({.twists = snake.twists})) {
        if (const QString sentence = twist->describeState ? twist->describeState(world) : QString();
            !sentence.isEmpty())
            sentences += sentence;
    }
    return sentences;
}

} // namespace

void setAccessibleRole(QWidget *widget, QAccessible::Role role)
{
    QAccessible::installFactory(interfaceFor);
    widget->setProperty(roleProperty, static_cast<int>(role));
}

void announce(QWidget *source, const QString &text)
{
    if (!QAccessible::isActive())
        return;
    // Qt's bridge drops alerts and the text of a changed description, but Orca speaks a notification that
    // appears.
    QWidget *window = source->window();
    if (auto *former = window->findChild<QWidget *>(announcerName, Qt::FindDirectChildrenOnly)) {
        former->setObjectName(QString());
        former->hide();
        former->deleteLater();
    }
    auto *announcer = new QWidget(window);
    announcer->setObjectName(announcerName);
    announcer->setAttribute(Qt::WA_TransparentForMouseEvents);
    announcer->resize(1, 1);
    setAccessibleRole(announcer, QAccessible::Notification);
    announcer->setAccessibleName(text);
    announcer->show();
}

QString spokenState(const WorldState &world)
{
    const Snake &snake = world.snakes.front();
    const Cell head = snake.body.head();
    QStringList sentences{Tr::tr("Head at column %L1, row %L2. Direction: %3.")
                              .arg(head.x() + 1)
                              .arg(head.y() + 1)
                              .arg(titleOf(snake.heading))};
    if (world.outcome != Outcome::Playing || !snake.isAlive())
        return sentences.front();

    if (!world.board.food().empty()) {
        const Cell food = std::ranges::min(world.board.food(), {},
                                           [head](Cell cell) { return (cell - head).manhattanLength(); });
        sentences += Tr::tr("Food at column %L1, row %L2.").arg(food.x() + 1).arg(food.y() + 1);
    }
    if (world.rules.objective().isTurnBased)
        sentences += describeLocation(Tr::tr("Tail"), snake.body.tail());
    sentences << spokenObjects(world, head) << describeDangers(world) << spokenTwists(world);
    QStringList blocked;
    for (const Direction direction : allDirections) {
        if (world.allows(0, direction) ? !planMove(world, direction).advances()
                                       : world.awaitsInput() && direction != opposite(snake.heading))
            blocked += titleOf(direction);
    }
    if (!blocked.isEmpty())
        sentences += Tr::tr("Blocked: %1.").arg(blocked.join(", "));
    return sentences.join(u' ');
}

QString spokenBoard(const WorldState &world)
{
    const QSize size = world.board.size();
    QStringList rows;
    for (int y = 0; y < size.height(); ++y) {
        QStringList runs;
        for (int x = 0, end = 1; x < size.width(); x = end++) {
            const QString cell = spokenCell(world, {x, y});
            while (end < size.width() && spokenCell(world, {end, y}) == cell)
                ++end;
            runs += end - x == 1 ? cell : QStringLiteral("%1 ×%L2").arg(cell).arg(end - x);
        }
        rows += Tr::tr("Row %L1: %2.").arg(y + 1).arg(runs.join(", "));
    }
    return rows.join(u' ');
}
