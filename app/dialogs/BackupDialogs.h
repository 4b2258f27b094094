#pragma once

#include <QString>

#include <functional>

class Profile;
class QWidget;
struct ShareCodes;

// Each works in the background, with progress that can be cancelled, while games go on being saved.

/// Asks for a file, and says how it went.
void askToBackUp(Profile &profile, QWidget *window);
void askToRestore(Profile &profile, QWidget *window);
/// Passes the outcome of importCodes() to `report`.
void importPastedCodes(Profile &profile, QWidget *window, const ShareCodes &codes,
                       const std::function<void(const QString &)> &report);

/// Saves what is waiting. If a game cannot be saved, it returns false and asks what to do, and then closes
/// `window` again.
bool saveBeforeClosing(Profile &profile, QWidget *window);
