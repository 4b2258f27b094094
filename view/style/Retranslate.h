#pragma once

#include <QWidget>

#include <functional>

/// Runs `setTexts` now, and again whenever the language changes.
void keepTranslated(QWidget *widget, std::function<void()> setTexts);
