#pragma once

#include <functional>

class QObject;

/// Has the event loop call `quit` when the system asks the process to end, for as long as `owner` exists.
void onQuitSignal(QObject *owner, const std::function<void()> &quit);
