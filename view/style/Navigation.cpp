#include "view/style/Navigation.h"

#include <QAbstractItemView>
#include <QScrollArea>

namespace {

constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

/// Turned so that the way to go is towards a greater x.
QRect alongX(const QWidget &widget, const QRect &part, Direction direction)
{
    return QTransform()
        .rotate(90 - 90 * indexOf(direction))
        .mapRect(part.translated(widget.mapTo(widget.window(), QPoint())));
}

} // namespace

std::optional<Direction> directionOfKey(int key)
{
    const auto arrow = std::ranges::find(arrowKeys, key);
    return arrow == arrowKeys.end() ? std::nullopt : std::optional(allDirections[arrow - arrowKeys.begin()]);
}

Qt::Key arrowKeyOf(Direction direction)
{
    return arrowKeys[indexOf(direction)];
}

void moveFocus(QWidget &root, Direction direction)
{
    const QWidget *current = root.window()->focusWidget();
    if (!current)
        return;
    const auto *list = qobject_cast<const QAbstractItemView *>(current);
    const QRect whole = alongX(*current, current->rect(), direction);
    const QRect from = list && list->currentIndex().isValid()
                           ? alongX(*list, list->visualRect(list->currentIndex()), direction)
                           : whole;

    QWidget *nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (QWidget *other : root.findChildren<QWidget *>()) {
        if (other == current || other->focusProxy() || !other->isVisible() || !other->isEnabled()
            || (other->focusPolicy() & Qt::TabFocus) == 0)
            continue;
        const QRect to = alongX(*other, other->rect(), direction);
        const int ahead = to.left() - whole.right();
        const int aside = std::max({0, to.top() - from.center().y(), from.center().y() - to.bottom()});
        // Rows are wide, so up and down go to the next row wherever its control is; sideways keeps to the
        // row.
        const bool isSideways = offset(direction).x() != 0;
        if (const int cost = isSideways ? ahead + 20 * aside : 20 * ahead + aside;
            ahead >= -2 && cost < least) {
            least = cost;
            nearest = other;
        }
    }
    if (!nearest)
        return;
    nearest->setFocus(Qt::TabFocusReason);
    for (auto *area : root.findChildren<QScrollArea *>()) {
        if (area->isAncestorOf(nearest))
            area->ensureWidgetVisible(nearest, 0, 0);
    }
}
