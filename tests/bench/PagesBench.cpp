#include "app/levels/Daily.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/LevelFormat.h"
#include "tests/bench/Figures.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

namespace {

/// Nine in ten are of the default category, and the rest a year of daily challenges.
void storeGames(const Paths &paths, int count)
{
    Database database(paths.database());
    for (int day = 0; day < 365; ++day) {
        const Game game(dailyChallenge(QDate(2027, 1, 1).addDays(day)));
        GameStore(database).store({QUuid::createUuid(), game, {}, QDateTime::currentDateTimeUtc()}, {});
    }
    GameStore(database).store({QUuid::createUuid(), gameScoring(1), {}, QDateTime::currentDateTimeUtc()}, {});
    database.run("WITH RECURSIVE n(i) AS (SELECT 367 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
                 " INSERT INTO games (id, category, player, date, score, duration, outcome, crash, owner, "
                 "to25, to50, to100) SELECT printf('{%08x-0000-4000-8000-000000000000}', i),"
                 " iif(i % 10, ?, (SELECT category FROM games WHERE number = i % 365 + 1)), 'Ada',"
                 " 1800000000000 + i * 60000, i * 7919 % 120, i * 31 % 90000, 'over',"
                 " iif(i % 3, 'self', 'wall'), '', 20000 + i % 999, 50000 + i % 999, NULL FROM n",
                 {count, keyOf(Category())});
}

/// From the window's constructor until all that it asks of the storage at launch is shown.
double startUpMs(Window &window)
{
    QList<double> times;
    for (int run = 0; run < 15; ++run) {
        window.quit();
        times += millisecondsOf([&] {
            MainWindow fresh(window.paths());
            fresh.show();
            settle(fresh.profile());
        });
    }
    window.restart();
    return quantile(times, 0.5);
}

void storeLevels(const Paths &paths, int count)
{
    QStringList rows = Level::open({Level::maxSide, Level::maxSide}).rows();
    for (int level = 0; level < count; ++level) {
        rows[level % 90][level * 7 % Level::maxSide] = u'#';
        written(paths.levels() + QStringLiteral("/%1.snakelevel").arg(level), toBytes({"Level", rows}));
    }
}

} // namespace

/// The pages of a player who has a great many games and levels.
class PagesBench : public QObject
{
    Q_OBJECT

private slots:
    void pages_data()
    {
        QTest::addColumn<int>("games");
        QTest::newRow("100,000") << 100'000;
        QTest::newRow("300,000") << 300'000;
    }

    void pages()
    {
        QFETCH(int, games);
        const QString name = QTest::currentDataTag() + QStringLiteral(" games, 1,000 levels: ");
        Window window;
        const double empty = startUpMs(window);
        storeGames(window.paths(), games);
        storeLevels(window.paths(), 1000);
        report(name + "start-up against none", startUpMs(window) / empty, "times");

        // Each time runs until the storage, the pictures and the window have nothing left to do.
        QMap<QString, QList<double>> times;
        for (int launch = 0; launch < 5; ++launch) {
            window.restart();
            window.settle();
            const auto time = [&](const char *what, const std::function<void()> &open) {
                times[what] += millisecondsOf([&] {
                    open();
                    window.settle();
                    window.settle();
                });
            };
            const auto trigger = [&](const char *item) {
                return [action = &window.item(item)] { action->trigger(); };
            };
            time("High Scores", trigger("&High Scores"));
            QCOMPARE(window.topTen().size(), Ranking::length);
            for (const char *tab : {"Progress", "Calendar", "Trophies", "History"})
                time(tab, [&] { click(window.widget(), tab); });
            time("Games", trigger("&New Game…"));
            for (const char *list : {"Adventure", "Puzzles", "Versus", "My Levels"}) {
                time(list, [&] { choose(listOn(window.widget(), "games"), list); });
                window.press(Qt::Key_Escape);
            }
            time("Your Snake", trigger("&Your Snake…"));
        }
        for (const auto &[what, samples] : times.asKeyValueRange())
            report(name + what + ", first opened", quantile(samples, 0.5), "ms");
    }
};

REGISTER_TEST(PagesBench, QApplication)
#include "PagesBench.moc"
