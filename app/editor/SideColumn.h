#pragma once

#include "view/pages/SlimScrollBar.h"

#include <QScrollArea>

/// A column of fixed width beside the canvas, which scrolls where the window is too low for it.
class SideColumn : public QScrollArea
{
public:
    SideColumn()
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setVerticalScrollBar(new SlimScrollBar);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        setWidget(new QWidget);
    }
};
