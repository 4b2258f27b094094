#include "tests/support/Stage.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"
#include "view/board/ObjectProps.h"
#include "view/style/Accessibility.h"

#include <QPainter>

#include <random>

namespace {

/// Turns often, and crashes only when it must or once its time is up.
class Wanderer : public Pilot
{
public:
    static constexpr int ticks = 45;

    Decision choose(const WorldState &world, int snake) override
    {
        Direction move = world.snakes[snake].heading;
        for (int tries = 0; tries < 12 && world.ticks < ticks; ++tries) {
            move = turned(world.snakes[snake].heading, static_cast<int>(m_random() % 3) - 1);
            if (planMove(world, move, snake).advances())
                break;
        }
        return move;
    }

private:
    std::mt19937 m_random{7};
};

/// Qt picks its blending routine by the shape of the clip, and they round one level in 255 apart.
bool isSame(QRgb a, QRgb b)
{
    return std::ranges::all_of(std::array{0, 8, 16}, [&](int shift) {
        return std::abs(qBlue(a >> shift) - qBlue(b >> shift)) <= 1;
    });
}

QString differenceOf(const QImage &partial, const QImage &full)
{
    if (partial.size() != full.size() || partial.format() != full.format())
        return "another size or format";
    QRect area;
    for (int y = 0; y < full.height(); ++y) {
        if (std::memcmp(partial.constScanLine(y), full.constScanLine(y), full.bytesPerLine()) == 0)
            continue;
        forEachCell({0, y, full.width(), 1}, [&](QPoint pixel) {
            if (!isSame(partial.pixel(pixel), full.pixel(pixel)))
                area |= QRect(pixel, pixel);
        });
    }
    return area.isNull() ? QString() : QTest::toString(area);
}

} // namespace

class RepaintTest : public QObject
{
    Q_OBJECT

private slots:
    void eachObjectHasAFigureThatShowsInEveryTheme()
    {
        QStringList faint;
        for (const Theme &theme : Theme::all()) {
            for (const BoardObject &object : boardObjects()) {
                QImage image(32, 32, QImage::Format_RGB32);
                image.fill(theme.floor);
                QPainter painter(&image);
                Sprites(theme, {.cell = 32})
                    .paintProp(painter, propOf({.type = object.type, .cell = {}, .variant = 1}));
                int distinct = 0;
                forEachCell(image.rect(), [&](QPoint pixel) {
                    distinct += standsOut(image.pixelColor(pixel), theme.floor) ? 1 : 0;
                });
                if (distinct <= 40)
                    faint += theme.key + ' ' + object.key;
            }
        }
        QCOMPARE(faint.join(", "), "");
    }

    void objectsAreSpoken()
    {
        const Game game(Setup{{Level::fromRows({"..>.K", ".....", "k....", "....."})}});
        QVERIFY(spokenState(game.world()).contains("Key 1 at column 1, row 3. Lock 1 at column 5, row 1."));
    }

    void aPartialRepaintEqualsAFullOne_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<Category>("category");
        const Level maze = Level::fromRows(
            {".........", "..>...#..", "......#..", "##.......", ".....<...", "...#.....", "........."});
        const QMap<QString, Category> games{
            {"wrap", {Level::open({7, 6}), {.wrap = true, .length = 4, .food = 4}}},
            {"crossing", {Level::open({6, 6}), {.bite = false, .length = 1, .food = 9}}},
            {"maze", {maze, {.wrap = true, .food = 2}, 2}},
            {"tiny cells", {Level::open({70, 50}), {.length = 30, .food = 25}}}};
        for (std::size_t twist = 0; twist < twists().size(); ++twist) {
            Category twisted{
                Level::fromRows({"1...........", "....>.......", "........1...", "............",
                                 "...#........", "............", "............", "............"}),
                {.wrap = true, .food = 12}};
            twisted.rules.twists.set(twist);
            QTest::newRow(twists()[twist].key) << "garden" << twisted;
            QTest::addRow("glowing %s", twists()[twist].key) << "neon" << twisted;
        }
        const Level objects =
            Level::fromRows({"..k...K.....", "...>.$..._..", ".%..D...+...", "..=:...!....", ".....*......",
                             "..U.....<...", "............", "............"});
        for (const Theme &theme : Theme::all()) {
            Rules rules{.wrap = true, .food = 9, .twists = mostTwists()};
            rules.twists.reset(*twistWithKey(u"fog")).reset(*twistWithKey(u"flip"));
            QTest::newRow(qPrintable(theme.key + " objects")) << theme.key << Category{objects, rules, 2};
            for (const auto &[name, category] : games.asKeyValueRange())
                QTest::newRow(qPrintable(theme.key + ' ' + name)) << theme.key << category;
        }
    }

    void aPartialRepaintEqualsAFullOne()
    {
        QFETCH(QString, theme);
        QFETCH(Category, category);
        Stage stage(Game({category, 3}), Theme::load(theme), {301, 263});
        for (int snake = 0; snake < category.snakes; ++snake)
            stage.model.setPilot(snake, std::make_shared<Wanderer>());
        QImage previous;
        int changes = 0;
        for (int tick = 0; tick < Wanderer::ticks + 8; ++tick) {
            stage.model.advance();
            if (tick == 9) {
                stage.board.setStarCount(2);
                stage.board.setBestToBeat(4);
                stage.board.celebrate();
            }
            if (tick == 20)
                stage.board.markNewBest();
            for (const Milliseconds time : {17ms, 44ms, 59ms}) {
                stage.showFrameAfter(time);
                const QImage partial = stage.picture();
                const QString difference = differenceOf(partial, stage.repainted());
                QVERIFY2(difference.isEmpty(),
                         qPrintable(QStringLiteral("tick %1: ").arg(tick) + difference));
                changes += std::exchange(previous, partial) != partial ? 1 : 0;
            }
        }
        QCOMPARE_GT(changes, 20);
    }
};

REGISTER_TEST(RepaintTest, QApplication)
#include "RepaintTest.moc"
