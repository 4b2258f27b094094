#pragma once

#include "model/rules/WorldState.h"
#include "view/panel/PanelContent.h"
#include "view/style/Theme.h"

#include <QImage>

/// A picture for a chat: how the game ended, beside the verdict. `invitation` is its last line.
QImage resultPicture(const WorldState &end, const Theme &theme, const QString &title,
                     const ResultSummary &summary, const QString &invitation);
