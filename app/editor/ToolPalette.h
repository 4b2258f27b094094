#pragma once

#include "app/editor/SideColumn.h"
#include "model/editing/Stroke.h"
#include "view/style/Theme.h"

class LevelCanvas;
class QActionGroup;
class QGridLayout;
class QMenu;
class ToolButton;

/// A button and a menu entry for each drawing tool, each mirror, and each object that a level can place.
class ToolPalette : public SideColumn
{
    Q_OBJECT

public:
    ToolPalette(LevelCanvas &canvas, QMenu &menu);

    void setTheme(const Theme &theme);
    QSize sizeHint() const override;

private:
    QAction &addBrush(Brush brush, const char *text, const QKeySequence &key);
    void addMirrors();
    void place(ToolButton *button);

    LevelCanvas &m_canvas;
    QMenu &m_menu;
    QActionGroup *m_brushes;
    QGridLayout *m_grid;
    std::vector<std::pair<ToolButton *, char>> m_objectButtons;
};
