#pragma once

#include "model/base/Geometry.h"

#include <QWidget>

class IconButton;

/// Buttons under the board, for fingers and the mouse.
class DirectionPad : public QWidget
{
    Q_OBJECT

public:
    explicit DirectionPad(QWidget *parent = nullptr);

    void setPaused(bool isPaused);

signals:
    void steered(Direction direction);
    void pausePressed();

private:
    IconButton *m_pause;
};
