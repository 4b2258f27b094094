#pragma once

#include "view/style/FlatButton.h"

/// A square FlatButton that shows a symbol.
class IconButton : public FlatButton
{
    Q_OBJECT

public:
    enum class Symbol { Play, Pause, StepBack, StepOn, Back, Up, Right, Down, Left };

    explicit IconButton(Symbol symbol, QWidget *parent = nullptr);

    void setSymbol(Symbol symbol);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintLabel(QPainter &painter, const QRect &face, const QColor &colour) override;

private:
    Symbol m_symbol;
};
