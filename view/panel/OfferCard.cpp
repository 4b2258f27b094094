#include "view/panel/OfferCard.h"

#include "model/text/Wording.h"
#include "view/style/Palette.h"
#include "view/style/Shapes.h"
#include "view/style/TilePainter.h"
#include "view/style/Typeface.h"

#include <QStyle>

OfferCard::OfferCard(QWidget *parent) : FlatButton(Emphasis::Plain, parent)
{
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setLoopCount(2);
    const auto updatePicture = [this] { update(getPictureArea()); };
    connect(&m_motion, &QVariantAnimation::valueChanged, this, updatePicture);
    connect(&m_motion, &QVariantAnimation::finished, this, updatePicture);
}

void OfferCard::setContent(const OfferContent &content)
{
    if (content == m_content)
        return;
    m_motion.stop();
    m_isCurrent = false;
    m_content = content;
    setAccessibleName(
        caption({content.title, content.label, content.text, content.gain, content.bonus, content.price}));
    update();
}

void OfferCard::setCurrent(bool isCurrent, bool isAnimated)
{
    if (std::exchange(m_isCurrent, isCurrent) == isCurrent)
        return;
    m_motion.stop();
    if (isCurrent && isAnimated && m_content.picture.getFrame) {
        m_motion.setDuration(static_cast<int>(m_content.motionTime.count()));
        m_motion.start();
    }
    update();
}

void OfferCard::hideEvent(QHideEvent *)
{
    m_motion.stop();
}

QRect OfferCard::getPlate() const
{
    return rect().marginsRemoved(QMargins() + tileMargin(emOf(font())));
}

QRect OfferCard::getPictureArea() const
{
    const QRect plate = getPlate();
    const QSize size = isRow()
                           ? QSize(std::min(plate.height() * 3 / 2, plate.width() * 3 / 10), plate.height())
                           : QSize(plate.width(), std::min(plate.width() * 2 / 3, plate.height() * 46 / 100));
    return QStyle::visualRect(layoutDirection(), plate, {plate.topLeft(), size});
}

void OfferCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int em = emOf(font());
    const QRect plate = getPlate();
    const double radius = std::min(em * 0.9, plate.height() / 6.0);
    if (m_isCurrent) {
        const double width = std::max(1.5, tileMargin(em) * 0.65);
        painter.setPen(QPen(palette().color(Role::accent), width));
        painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF() + width / 2), radius * 1.25,
                                radius * 1.25);
    }

    // On a layer, so that the picture gets the plate's smooth corners.
    QImage layer(plate.size().expandedTo({1, 1}) * devicePixelRatioF(), QImage::Format_RGB32);
    layer.setDevicePixelRatio(devicePixelRatioF());
    layer.fill(palette().color(Role::plate));
    {
        QPainter layerPainter(&layer);
        const bool isMoving = m_motion.state() == QAbstractAnimation::Running;
        (isMoving ? m_content.picture.getFrame(m_motion.currentValue().toDouble()) : m_content.picture)
            .paint(layerPainter, getPictureArea().translated(-plate.topLeft()));
    }
    painter.setOpacity(m_content.isAvailable ? 1 : 0.45);
    painter.setBrushOrigin(plate.topLeft());
    fillRounded(painter, layer, plate, radius);
    painter.setOpacity(1);

    const QRect picture = getPictureArea();
    const QRect words = isRow() ? plate.adjusted(picture.width() + em / 2, em / 6, -em / 2, -em / 6)
                                : plate.adjusted(em, picture.height() + em * 2 / 3, -em, -em * 2 / 3);
    paintWords(painter, QStyle::visualRect(layoutDirection(), plate, words));
}

void OfferCard::paintWords(QPainter &painter, QRect area) const
{
    const int em = emOf(font());
    const auto takeTop = [&](double ems) {
        const QRect line(area.topLeft(), QSize(area.width(), qRound(em * ems)));
        area.setTop(line.bottom() + 1);
        return line;
    };
    const auto writeAtBottom = [&](const QString &text, const QColor &colour, double size) {
        if (text.isEmpty())
            return;
        area.setBottom(area.bottom() - qRound(em * size * 1.35));
        drawLine(painter, {area.bottomLeft(), QSize(area.width(), qRound(em * size * 1.35))}, text,
                 scaled(font(), size, QFont::Bold), colour);
    };
    const QPalette &colours = palette();
    if (isRow()) {
        drawLine(painter, takeTop(1.25), caption({m_content.title, m_content.label}),
                 scaled(font(), 1, QFont::Bold), colours.color(Role::text));
        writeAtBottom(caption({m_content.gain, m_content.price}),
                      colours.color(m_content.price.isEmpty() ? Role::gain : Role::accent), 0.8);
    } else {
        drawLine(painter, takeTop(1.4), m_content.label, scaled(font(), 0.95, QFont::Bold),
                 colours.color(Role::muted));
        drawLine(painter, takeTop(2.3), m_content.title, scaled(font(), 1.6, QFont::Bold),
                 colours.color(Role::text));
        writeAtBottom(m_content.price, colours.color(Role::accent), 1.05);
        if (!m_content.bonus.isEmpty()) {
            area.setBottom(area.bottom() - em * 5 / 2);
            drawWrapped(painter, {area.bottomLeft(), QSize(area.width(), em * 5 / 2)}, m_content.bonus,
                        scaled(font(), 0.9), colours.color(Role::muted));
        }
        writeAtBottom(m_content.gain, colours.color(Role::gain), 1.05);
        area.setHeight(std::min(area.height(), 5 * em));
    }
    drawWrapped(painter, area, m_content.text, scaled(font(), isRow() ? 0.9 : 1.1),
                colours.color(Role::text));
}
