#include "view/editor/MarkPictures.h"

#include "model/rules/BoardObject.h"
#include "view/board/ObjectProps.h"
#include "view/style/Shapes.h"

void paintObjectMark(QPainter &painter, Sprites &sprites, Cell cell, char mark, int pair)
{
    const BoardObject &object = *objectWithMark(mark);
    if (object.holdsFood)
        sprites.paintProp(painter, {.kind = Prop::Kind::Food, .at = cell});
    if (object.type == ItemType::Portal) {
        sprites.paintProp(painter, {.kind = Prop::Kind::Portal, .at = cell, .number = mark - '0'});
    } else if (object.type != ItemType::Food) {
        Prop prop = propOfMark(object, mark, cell);
        prop.number += pair;
        sprites.paintProp(painter, prop);
    }
}

Picture pictureOfMark(const Theme &theme, char mark, int variant)
{
    return {theme.key + mark + QString::number(variant),
            [theme, mark, variant](QPainter &painter, const QRect &area) {
                const double ratio = painter.device()->devicePixelRatio();
                const int side = qRound(area.height() * ratio);
                QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
                image.fill(Qt::transparent);
                {
                    QPainter canvas(&image);
                    canvas.setRenderHint(QPainter::Antialiasing);
                    fillRounded(canvas, theme.floor, image.rect(), side / 5.0);
                    Sprites sprites(theme, BoardLayout::fitted({1, 1}, grown(image.rect(), -side / 12)));
                    paintObjectMark(canvas, sprites, {0, 0}, mark, variant);
                }
                image.setDevicePixelRatio(ratio);
                painter.drawImage(area.topLeft(), image);
            }};
}
