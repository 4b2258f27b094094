#pragma once

#include <QAccessible>

struct WorldState;

/// Gives a custom-painted widget the role that screen readers announce. Without one it is a mere filler.
void setAccessibleRole(QWidget *widget, QAccessible::Role role);

/// Has screen readers say this now.
void announce(QWidget *source, const QString &text);

/// What a player who cannot see the board needs for the next move of the first snake.
QString spokenState(const WorldState &world);
/// Every cell, row by row.
QString spokenBoard(const WorldState &world);
