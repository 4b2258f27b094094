#pragma once

#include "view/style/FlatButton.h"
#include "view/style/TileContent.h"

/// One tile that is a button, or with no action only tells something.
class Tile : public FlatButton
{
    Q_OBJECT

public:
    /// `height` is in ems.
    Tile(TileShape shape, double height, QWidget *parent = nullptr);

    void setContent(const TileContent &content);
    const TileContent &content() const { return m_content; }
    void makePassive();
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    TileShape m_shape;
    double m_height;
    TileContent m_content;
};
