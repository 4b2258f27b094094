#include "view/editor/ToolButton.h"

#include <QAction>
#include <QPainter>

ToolButton::ToolButton(QAction &action, Picture picture, Kind kind)
    : m_picture(std::move(picture)), m_kind(kind)
{
    const auto follow = [this, &action] {
        setText(action.iconText());
        setToolTip(action.toolTip());
        setEnabled(action.isEnabled());
        setCheckable(action.isCheckable());
        setChecked(action.isChecked());
    };
    follow();
    connect(&action, &QAction::changed, this, follow);
    connect(this, &QPushButton::clicked, &action, &QAction::trigger);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void ToolButton::setPicture(Picture picture)
{
    m_picture = std::move(picture);
    update();
}

QSize ToolButton::sizeHint() const
{
    const QSize size = FlatButton::sizeHint();
    return m_picture ? QSize(size.height(), size.height()) : size;
}

void ToolButton::paintLabel(QPainter &painter, const QRect &face, const QColor &colour)
{
    if (!m_picture)
        return FlatButton::paintLabel(painter, face, colour);
    const int side = face.height() * (m_kind == Kind::Art ? 8 : 7) / 10;
    QPixmap label(QSize(side, side) * devicePixelRatio());
    label.setDevicePixelRatio(devicePixelRatio());
    label.fill(Qt::transparent);
    {
        QPainter canvas(&label);
        m_picture.paint(canvas, {0, 0, side, side});
        if (m_kind == Kind::Symbol) {
            canvas.setCompositionMode(QPainter::CompositionMode_SourceIn);
            canvas.fillRect(0, 0, side, side, colour);
        }
    }
    painter.drawPixmap(face.topLeft() + QPoint(face.width() - side, face.height() - side) / 2, label);
}
