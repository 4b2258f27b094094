#pragma once

#include "app/modes/Mode.h"

#include <QWidget>

class FlatButton;
class Text;
class TileList;

/// A month of daily challenges, each with the medal won in it.
class CalendarView : public QWidget
{
    Q_OBJECT

public:
    explicit CalendarView(const ModeHost &host);

    void showDay(QDate day);
    QDate day() const { return m_day; }

signals:
    void dayChanged();
    void confirmed();

private:
    QDate dayAt(int row) const;
    TileContent tileOf(QDate day) const;

    const ModeHost &m_host;
    QDate m_day;
    /// Of the grid.
    QDate m_first;
    Text *m_month;
    FlatButton *m_next;
    QList<Text *> m_weekdays;
    TileList *m_days;
};
