#include "app/input/DoubleClickFilter.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>

DoubleClickFilter::DoubleClickFilter()
{
    qApp->installEventFilter(this);
}

bool DoubleClickFilter::eventFilter(QObject *watched, QEvent *event)
{
    // A window gets two presses and then the double click, and passes on all but the second press.
    if (event->type() == QEvent::MouseButtonPress && watched->isWindowType()) {
        m_previousPress = std::exchange(
            m_latestPress, findTarget(static_cast<QMouseEvent *>(event)->globalPosition().toPoint()));
        m_isDropping = false;
    } else if (event->type() == QEvent::MouseButtonDblClick && watched->isWindowType()) {
        m_isDropping = m_latestPress != m_previousPress;
    } else if (m_isDropping && watched->isWidgetType()) {
        m_isDropping = event->type() != QEvent::MouseButtonRelease;
        return event->type() == QEvent::MouseButtonDblClick || event->type() == QEvent::MouseButtonRelease;
    }
    return false;
}

DoubleClickFilter::Target DoubleClickFilter::findTarget(QPoint globalPosition)
{
    QWidget *widget = QApplication::widgetAt(globalPosition);
    if (const auto *button = qobject_cast<QAbstractButton *>(widget))
        return {widget, button->text() + button->accessibleName()};
    if (const auto *list = widget ? qobject_cast<QAbstractItemView *>(widget->parentWidget()) : nullptr)
        return {widget, list->indexAt(widget->mapFromGlobal(globalPosition)).data().toString()};
    return {widget, {}};
}
