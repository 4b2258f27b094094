#pragma once

#include "view/panel/PanelContent.h"
#include "view/style/FlatButton.h"

#include <QVariantAnimation>

/// One offer of a run: a picture above its words or, where it is wide and low, beside them.
class OfferCard : public FlatButton
{
    Q_OBJECT

public:
    explicit OfferCard(QWidget *parent = nullptr);

    void setContent(const OfferContent &content);
    const OfferContent &content() const { return m_content; }
    /// The current card has a ring and, if `isAnimated`, plays its picture twice.
    void setCurrent(bool isCurrent, bool isAnimated);

protected:
    void paintEvent(QPaintEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    bool isRow() const { return width() > 2 * height(); }
    QRect getPlate() const;
    QRect getPictureArea() const;
    void paintWords(QPainter &painter, QRect area) const;

    OfferContent m_content;
    bool m_isCurrent = false;
    QVariantAnimation m_motion{this};
};
