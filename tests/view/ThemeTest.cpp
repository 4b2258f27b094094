#include "model/expedition/Perk.h"
#include "tests/support/Boards.h"
#include "tests/support/Stage.h"
#include "tests/support/TestRegistry.h"
#include "view/board/BoardPictures.h"
#include "view/board/RunPictures.h"
#include "view/style/Palette.h"
#include "view/style/SnakeLook.h"

#include <QApplication>

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTwistAndPerkHasAnIcon()
    {
        for (const Twist &twist : twists())
            QVERIFY2(!loadIconImage(iconOf(twist).key).isNull(), twist.key);
        for (const PerkId id : listPerkIds())
            QVERIFY2(!loadIconImage(getPerkIcon(id).key).isNull(), getPerk(id).key);
    }

    void aHundredSnakesHaveAHundredColours()
    {
        const Theme theme = Theme::load();
        QSet<QRgb> colours;
        for (int snake = 0; snake < 100; ++snake)
            colours += theme.skin(snake).body.rgb();
        QCOMPARE(colours.size(), 100);
    }

    void headBodyFoodAndWallDifferByShape()
    {
        for (const Theme &theme : Theme::all()) {
            Stage stage(gameOn({"......>.", "........", ".#...o..", "........"}, {.length = 7}), theme,
                        {420, 240});
            const QImage grey = stage.picture().convertToFormat(QImage::Format_Grayscale8);
            // A shape is where the commonest shade of a cell's middle is found, whichever shade that is.
            QList<QList<bool>> shapes;
            for (const Cell cell : {Cell(6, 0), Cell(4, 0), Cell(5, 2), Cell(1, 2)}) {
                const QRect area = stage.board.rectOf(cell).translated(stage.board.pos());
                std::array<int, 256> counts{};
                forEachCell(grown(area, -area.width() / 6),
                            [&](QPoint pixel) { ++counts[qGray(grey.pixel(pixel))]; });
                const auto shade = std::ranges::max_element(counts) - counts.begin();
                QList<bool> &shape = shapes.emplaceBack();
                forEachCell(area,
                            [&](QPoint pixel) { shape += std::abs(qGray(grey.pixel(pixel)) - shade) < 12; });
            }
            for (int first = 0; first < shapes.size(); ++first) {
                for (int second = 0; second < first; ++second) {
                    const int differing =
                        std::transform_reduce(shapes[first].begin(), shapes[first].end(),
                                              shapes[second].begin(), 0, std::plus(), std::not_equal_to());
                    QVERIFY2(differing * 10 > shapes[first].size(),
                             qPrintable(theme.key + QString(" %1 %2").arg(first).arg(second)));
                }
            }
        }
    }

    void allTextHasEnoughContrast()
    {
        for (const Theme &theme : Theme::all()) {
            const QPalette palette = paletteOf(theme);
            QList<std::pair<QColor, QColor>> pairs{
                {palette.highlightedText().color(), palette.highlight().color()}};
            for (const auto text : {Role::text, Role::muted, Role::accent, Role::gain}) {
                for (const auto ground : {Role::ground, Role::plate, Role::trough, QPalette::Button})
                    pairs.emplace_back(palette.color(text), palette.color(ground));
            }
            for (const auto &[text, ground] : pairs) {
                QVERIFY2(contrastOf(text, ground) >= 4.5,
                         qPrintable(theme.key + ' ' + text.name() + " on " + ground.name()));
            }
        }
    }

    void contrastIsThatOfWcag()
    {
        QCOMPARE(qRound(contrastOf(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(100 * contrastOf(Qt::white, QColor(0x76, 0x76, 0x76))), 454);
    }

    void everyColourShowsOnEveryFloorAndAmongRivals()
    {
        for (const Theme &own : Theme::all()) {
            for (const LookOption &colour : snakeColours()) {
                const Theme theme = own.wearing({colour.key, "rings"});
                const QByteArray name = own.key.toUtf8() + ' ' + colour.key;
                QVERIFY2(standsOut(theme.snake.body, theme.floor) && theme.snake.body != theme.ink, name);
                for (int rival = 1; rival < maxVersusSnakes; ++rival) {
                    QVERIFY2(distanceOf(theme.skin(rival).body, theme.snake.body) >= 130, name);
                    for (int other = 0; other < rival; ++other) {
                        QVERIFY2(theme.skin(rival).body != theme.skin(other).body, name);
                        QVERIFY2(theme.skin(rival).pattern != theme.skin(other).pattern, name);
                    }
                }
            }
        }
    }

    void anUnknownLookIsTheThemesOwn()
    {
        const Theme own = Theme::load("meadow");
        for (const SnakeLook &look : {SnakeLook(), SnakeLook{"tartan", "tartan", "durian"}}) {
            const Theme theme = own.wearing(look);
            QCOMPARE(theme.snake.body, own.snake.body);
            QCOMPARE(theme.snake.pattern, own.snake.pattern);
            QCOMPARE(theme.foodShape, own.foodShape);
        }
    }

    void theFloorShowsBetweenTheTurnsOfASnakeButNotAlongIt()
    {
        const Game game =
            played(gameOn({"o.......", "......>.", "........", "........"}, {.length = 7}), {"DLL"});
        for (const Theme &theme : Theme::all()) {
            Stage stage(game, theme, {420, 240});
            const QImage picture = stage.picture();
            const auto distanceFromFloor = [&](Cell first, Cell second) {
                const QRect both = stage.board.rectOf(first) | stage.board.rectOf(second);
                return distanceOf(picture.pixel(both.center() + stage.board.pos()), theme.floor);
            };
            QVERIFY2(distanceFromFloor({5, 1}, {5, 2}) * 3 / 2 < distanceFromFloor({5, 1}, {6, 1}),
                     qPrintable(theme.key));
        }
    }
};

REGISTER_TEST(ThemeTest, QApplication)
#include "ThemeTest.moc"
