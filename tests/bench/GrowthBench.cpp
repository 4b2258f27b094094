#include "model/replay/Game.h"
#include "model/rules/Twist.h"
#include "tests/bench/Figures.h"
#include "tests/support/TestRegistry.h"

/// How the cost of a tick grows with the board, for every twist and object.
class GrowthBench : public QObject
{
    Q_OBJECT

    /// A wrapping board with a free lane at the top. Below it is one `mark` or, if `isCrowded`, one in every
    /// second cell, beside `partner`.
    static Category makeCategory(QSize size, char mark, char partner, bool isCrowded, TwistSet twists)
    {
        QStringList rows(size.height(), QString(size.width(), Level::floor));
        forEachCell(isCrowded ? QRect(0, 8, size.width(), size.height() - 9) : QRect(0, 8, 4, 1),
                    [&](Cell cell) {
                        const int column = cell.x() % 4;
                        rows[cell.y()][cell.x()] = QLatin1Char(column == 0   ? mark
                                                               : column == 2 ? partner
                                                                             : Level::floor);
                    });
        rows[1][3] = u'>';
        rows[0][0] = u'*';
        return {Level::fromRows(rows),
                {.wrap = true, .bite = false, .twists = twists, .objectiveId = ObjectiveId::Collect}};
    }

    static double measureTickNanoseconds(const Category &category)
    {
        const GameState start = initialState({category});
        QList<double> samples;
        while (samples.size() < 5) {
            GameState state = start;
            const double milliseconds = millisecondsOf([&] {
                while (state.world.ticks < 300 && state.world.outcome == Outcome::Playing)
                    advanceTick(state, {Direction::Right});
            });
            samples += 1e6 * milliseconds / state.world.ticks;
        }
        return quantile(samples, 0.5);
    }

    static void reportGrowth(const QString &name, char mark, char partner, TwistSet twists = {})
    {
        for (const bool isCrowded : {false, true}) {
            const double small =
                measureTickNanoseconds(makeCategory({60, 57}, mark, partner, isCrowded, twists));
            const double large =
                measureTickNanoseconds(makeCategory({180, 190}, mark, partner, isCrowded, twists));
            report(QStringLiteral("%1, %2: a tick of %3 ns, at ten times the cells")
                       .arg(name, isCrowded ? "crowded" : "alone")
                       .arg(qRound(small)),
                   large / small, "times");
        }
    }

private slots:
    void twistsAmongFood()
    {
        for (std::size_t index = 0; index < twists().size(); ++index)
            reportGrowth(twists()[index].title, '*', '*', TwistSet().set(index));
    }

    void objects()
    {
        for (const BoardObject &object : boardObjects()) {
            // A level has nine pairs of portals at most.
            if (object.marks.empty() || object.type == ItemType::Portal)
                continue;
            const auto guard = std::ranges::find(boardObjects(), object.type, &BoardObject::opener);
            reportGrowth(object.title, object.marks.front(),
                         (guard == boardObjects().end() ? object : *guard).marks.front());
        }
    }
};

REGISTER_TEST(GrowthBench, QCoreApplication)
#include "GrowthBench.moc"
