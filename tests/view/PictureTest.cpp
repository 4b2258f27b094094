#include "model/replay/Game.h"
#include "tests/support/TestRegistry.h"
#include "view/board/Figures.h"
#include "view/board/Thumbnail.h"
#include "view/board/TileArt.h"
#include "view/style/SnakeLook.h"

#include <QPainter>
#include <QTest>

namespace {

template <typename Paint>
QImage painted(QSize size, double scale, Paint paint)
{
    QImage image(size * scale, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        paint(painter);
    }
    image.setDevicePixelRatio(1);
    return image;
}

bool allDiffer(const QList<QImage> &images)
{
    return std::ranges::all_of(images, [&](const QImage &image) { return images.count(image) == 1; });
}

} // namespace

class PictureTest : public QObject
{
    Q_OBJECT

private slots:
    void eachTileFillsItsRectangleAndNoMore()
    {
        for (const QRect rect : {QRect(3, 5, 57, 57), QRect(3, 5, 228, 95)}) {
            QList<QImage> tiles;
            for (int art = 0; art <= static_cast<int>(TileArt::OwnLevels); ++art) {
                tiles += painted({240, 110}, 1, [&](QPainter &painter) {
                    paintTileArt(painter, rect, static_cast<TileArt>(art));
                });
                int strays = 0;
                forEachCell(tiles.last().rect(), [&](QPoint pixel) {
                    strays += qAlpha(tiles.last().pixel(pixel)) == (rect.contains(pixel) ? 255 : 0) ? 0 : 1;
                });
                QCOMPARE(strays, 0);
            }
            QVERIFY(allDiffer(tiles));
        }
    }

    void aTileMovesAndComesBackToRest()
    {
        const auto paintAt = [](double time) {
            QImage image(200, 120, QImage::Format_RGB32);
            image.fill(Qt::black);
            QPainter painter(&image);
            paintTileArt(painter, image.rect(), TileArt::Classic, 0, time);
            painter.end();
            return image;
        };
        QVERIFY(paintAt(0.3) != paintAt(1));
        QCOMPARE(paintAt(0), paintAt(1));
    }

    void aTileUsesEveryPixelOfADenseScreen()
    {
        const auto tile = [](int unit, double scale) {
            return painted(QSize(40, 40) * unit, scale, [&](QPainter &painter) {
                painter.translate(unit, 2 * unit);
                paintTileArt(painter, {unit, unit, 30 * unit, 30 * unit}, TileArt::Daily, 4 * unit);
            });
        };
        QCOMPARE(tile(2, 1.5), tile(3, 1));
    }

    void everyOptionOfALookShowsInItsSample()
    {
        QCOMPARE_GE(snakeColours().size(), 10U);
        QCOMPARE_GE(snakePatterns().size(), 5U);
        QCOMPARE_GE(fruits().size(), 8U);
        for (const Theme &theme : Theme::all()) {
            for (const auto &[options, part] : {std::pair(snakeColours(), &SnakeLook::colour),
                                                {snakePatterns(), &SnakeLook::pattern},
                                                {fruits(), &SnakeLook::fruit}}) {
                QList<QImage> samples;
                for (const LookOption &option : options) {
                    SnakeLook look;
                    look.*part = option.key;
                    const Theme worn = theme.wearing(look);
                    samples += painted({60, 60}, 1, [&](QPainter &painter) {
                        paintLookSample(painter, {0, 0, 60, 60}, worn);
                    });
                }
                QVERIFY2(allDiffer(samples), qPrintable(theme.key));
            }
        }
    }

    void portalsDifferWithoutTheirColours()
    {
        QList<QImage> symbols;
        for (int number = 1; number <= 9; ++number) {
            const QImage portal = painted({20, 20}, 1, [&](QPainter &painter) {
                painter.setTransform({40, 0, 0, 40, 10, 10});
                drawProp(painter, Theme::load(), {.kind = Prop::Kind::Portal, .at = {}, .number = number});
            });
            symbols += portal.convertToFormat(QImage::Format_Mono, Qt::ThresholdDither);
        }
        QVERIFY(allDiffer(symbols));
    }

    void aPictureIsTheRoundedBoardWithoutFog()
    {
        WorldState world = Game(Setup()).world();
        const QImage picture = pictureOf(world, Theme::load(), {120, 84});
        QCOMPARE(picture.size(), QSize(120, 84));
        for (const QPoint outside : {QPoint(17, 40), QPoint(18, 0), QPoint(102, 40)})
            QCOMPARE(qAlpha(picture.pixel(outside)), 0);
        QCOMPARE(qAlpha(picture.pixel(18, 40)), 255);
        world.sightRadius = 3;
        QCOMPARE(pictureOf(world, Theme::load(), {120, 84}), picture);
        QVERIFY(pictureOf(world, Theme::load(), {}).isNull());
    }
};

REGISTER_TEST(PictureTest, QApplication)
#include "PictureTest.moc"
