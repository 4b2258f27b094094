#pragma once

#include <QPointer>
#include <QWidget>

/// Drops the second half of a double click anywhere in the application if the first click has put another
/// control under the pointer.
class DoubleClickFilter : public QObject
{
public:
    DoubleClickFilter();

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Target {
        QPointer<QWidget> widget;
        /// Buttons and lists are reused for other choices, which only their texts tell apart.
        QString text;

        bool operator==(const Target &) const = default;
    };

    static Target findTarget(QPoint globalPosition);

    Target m_previousPress;
    Target m_latestPress;
    bool m_isDropping = false;
};
