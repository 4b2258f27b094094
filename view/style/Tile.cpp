#include "view/style/Tile.h"

#include "view/style/Accessibility.h"
#include "view/style/TilePainter.h"
#include "view/style/Typeface.h"

Tile::Tile(TileShape shape, double height, QWidget *parent)
    : FlatButton(Emphasis::Plain, parent), m_shape(shape), m_height(height)
{
}

void Tile::setContent(const TileContent &content)
{
    if (std::exchange(m_content, content) == content)
        return;
    setAccessibleName(spokenText(content));
    update();
}

void Tile::makePassive()
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleRole(this, QAccessible::StaticText);
}

QSize Tile::sizeHint() const
{
    return QSize(8, 0) * emOf(font()) + QSize(0, qRound(m_height * emOf(font())));
}

void Tile::paintEvent(QPaintEvent *)
{
    QStyleOption option;
    option.initFrom(this);
    QPainter painter(this);
    paintTile(painter, option, font(), m_content, m_shape);
}
