#pragma once

#include <QFuture>

class QWidget;

/// If the work takes more than a moment, shows how far it is. `text` is a
/// source text.
void showProgressIfSlow(const QFuture<void> &work, const char *text, QWidget *window);
