#pragma once

#include "view/style/FlatButton.h"
#include "view/style/Picture.h"

/// A button that stands for an action, by a picture or else by its text.
class ToolButton : public FlatButton
{
    Q_OBJECT

public:
    /// A symbol takes the colour of text, while art keeps its own.
    enum class Kind { Symbol, Art };

    explicit ToolButton(QAction &action, Picture picture = {}, Kind kind = Kind::Symbol);

    void setPicture(Picture picture);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintLabel(QPainter &painter, const QRect &face, const QColor &colour) override;
    /// The action decides.
    void nextCheckState() override {}

private:
    Picture m_picture;
    Kind m_kind;
};
