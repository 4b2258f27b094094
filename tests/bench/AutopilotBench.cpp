#include "app/levels/Catalogue.h"
#include "model/rules/Twist.h"
#include "tests/bench/Figures.h"
#include "tests/support/Handovers.h"
#include "tests/support/TestRegistry.h"

#include <QFile>

#include <ctime>
#include <numeric>

class AutopilotBench : public QObject
{
    Q_OBJECT

    static constexpr Seed firstSeed = 7'000'000;

    static double processorMs() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

    static Category open(int side) { return {Level::open({side, side}), {.length = 1}}; }

    /// An entry for each game.
    struct Results {
        QList<double> moves;
        QList<double> times;
        QList<double> wins;
        QList<double> fills;
        QList<double> scores;
    };

    static double mean(const QList<double> &samples)
    {
        return std::reduce(samples.begin(), samples.end()) / static_cast<double>(samples.size());
    }

    static QString titled(const QString &what, qsizetype games)
    {
        return QStringLiteral("%1, %2 games: ").arg(what).arg(games);
    }

    /// `startOf(seed)` gives the game to hand over.
    template <typename StartOf>
    static Results playEach(int games, StartOf startOf)
    {
        Results results;
        for (Seed seed = firstSeed; seed < firstSeed + games; ++seed) {
            const Game start = startOf(seed);
            const double before = processorMs();
            const WorldState end = autopiloted(start).world();
            results.times += processorMs() - before;
            results.moves += end.ticks;
            results.wins += end.outcome == Outcome::Won ? 100 : 0;
            results.fills += 100.0 * end.snakes[0].body.length() / end.board.floorCount();
            results.scores += end.snakes[0].score;
        }
        return results;
    }

    static Results play(int games, const Category &category)
    {
        return playEach(games, [&](Seed seed) { return Game({category, seed}); });
    }

    static void reportFill(const QString &what, const Results &results)
    {
        const QString title = titled(what, results.fills.size());
        report(title + "won", mean(results.wins), "%");
        report(title + "mean fill", mean(results.fills), "%");
        report(title + "lowest fill", quantile(results.fills, 0), "%");
    }

    /// Two or three walls, off the snake's row. None makes a dead end, where food would end any game.
    static Level withStrayWalls(Seed seed)
    {
        std::mt19937 random(seed);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        for (;;) {
            const QSize size{26 + below(6), 26 + below(6)};
            QStringList rows(size.height(), QString(size.width(), '.'));
            for (int walls = 2 + below(2); walls > 0;) {
                const Cell cell{below(size.width()), below(size.height())};
                if (cell.y() != size.height() / 2 && std::exchange(rows[cell.y()][cell.x()], '#') == '.')
                    --walls;
            }
            rows[size.height() / 2][size.width() / 2] = '>';
            const Level level = Level::fromRows(rows);
            const CellGraph graph(initialState({{level}}).world.board);
            bool hasDeadEnd = false;
            for (int cell = 0; cell < graph.size(); ++cell)
                hasDeadEnd |= graph.isFloor(cell) && graph.neighbourCount(cell) < 2;
            if (!hasDeadEnd)
                return level;
        }
    }

private slots:
    void evenBoards()
    {
        for (const auto &[side, games] : {std::pair(10, 2000), {20, 300}, {30, 100}}) {
            const Results results = play(games, open(side));
            const QString title = titled(QStringLiteral("%1x%1").arg(side), games);
            report(title + "won", mean(results.wins), "%");
            report(title + "mean moves", mean(results.moves), "");
            report(title + "most moves", quantile(results.moves, 1) / mean(results.moves), "x the mean");
            report(title + "processor time a game", mean(results.times), "ms");
        }
    }

    void oddBoards()
    {
        for (const auto &[size, games] :
             {std::pair(QSize(7, 7), 500), {{9, 9}, 500}, {{15, 15}, 100}, {{17, 15}, 100}}) {
            report(titled(QStringLiteral("%1x%2").arg(size.width()).arg(size.height()), games) + "won",
                   mean(play(games, {Level::open(size), {.length = 1}}).wins), "%");
        }
    }

    void strayWalls()
    {
        QFile file(SOURCE_DIR "/tests/data/mazes/two-walls.snakelevel");
        QVERIFY(file.open(QFile::ReadOnly));
        reportFill("two-walls", play(10, readChallenge(file.readAll()).category()));
        reportFill("random stray walls",
                   playEach(40, [](Seed seed) { return Game({{withStrayWalls(seed)}, seed}); }));
    }

    void endlessMazes()
    {
        constexpr int games = 4;
        QList<double> fills;
        for (const BuiltInLevel &level : mazes()) {
            const Results results = play(games, {level.level, {.wrap = level.category().rules.wrap}});
            fills += results.fills;
            if (const double lowest = quantile(results.fills, 0); lowest < 97)
                report(titled(level.key, games) + "lowest fill", lowest, "%");
        }
        report(titled("all mazes", fills.size()) + "mean fill", mean(fills), "%");
        reportFill("a maze with no tour", play(50, {maze(), {.length = 1}}));
    }

    void eachTwistOnClassic()
    {
        const int games = std::max(3, qEnvironmentVariableIntValue("TWIST_GAMES"));
        for (std::size_t place = 0; place < twists().size(); ++place) {
            const Results results = play(games, {.rules = {.twists = TwistSet().set(place)}});
            const QString title = titled(twists()[place].key, games);
            report(title + "median score", quantile(results.scores, 0.5), "");
            report(title + "lowest score", quantile(results.scores, 0), "");
        }
    }

    void tangledHandovers()
    {
        reportFill("10x10, tangled at 25 points",
                   playEach(50, [](Seed seed) { return tangled({open(10), seed}, 25); }));
        reportFill("20x20, tangled at 50 points",
                   playEach(10, [](Seed seed) { return tangled({open(20), seed}, 50); }));
    }

    void thinkingOnTheLargestBoard()
    {
        constexpr int meals = 1000;
        Game game({open(Level::maxSide), firstSeed});
        Autopilot autopilot;
        QList<double> times;
        while (game.world().snakes[0].score < meals) {
            const bool plans = autopilot.plannedPath(game.world()).empty();
            const double before = processorMs();
            const std::optional<Direction> move = autopilot.choose(game.world(), 0).move();
            if (plans)
                times += processorMs() - before;
            QVERIFY(move && !containsEvent<SnakeCrashed>(game.advance({*move})));
        }
        const QString title = QStringLiteral("200x200, first %1 meals, processor time: ").arg(meals);
        report(title + "median plan", quantile(times, 0.5), "ms");
        report(title + "worst move", quantile(times, 1), "ms");
    }
};

REGISTER_TEST(AutopilotBench, QCoreApplication)
#include "AutopilotBench.moc"
