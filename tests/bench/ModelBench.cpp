#include "model/GameModel.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "tests/bench/Figures.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

class ModelBench : public QObject
{
    Q_OBJECT

private slots:
    void thousandTicks_data()
    {
        QTest::addColumn<int>("score");
        QTest::newRow("3 segments") << 0;
        QTest::newRow("30,000 segments") << 29'997;
    }

    void thousandTicks()
    {
        QFETCH(int, score);
        const GameState start = gameScoring(score, {{Level::open({200, 200}), {.food = 25}}}).state();
        GameState state = start;
        QBENCHMARK
        {
            for (int tick = 0; tick < 1000; ++tick)
                advanceTick(state, {tourMove(state.world)});
            if (state.world.snakes[0].score > score + 1000)
                state = start;
        }
    }

    void verify()
    {
        const Program program;
        for (const auto &[side, score] : {std::pair(20, 30), std::pair(100, 8000)}) {
            const Game game = gameScoring(score, {{Level::open({side, side})}});
            const QString file = written(program.path("game"), compactJson(toJson(game)));
            const double time = millisecondsOf([&] { QCOMPARE(program.run({"verify", file}).status, 0); });
            report(QStringLiteral("verify, whole call, %1 ticks").arg(game.world().ticks), time, "ms");
            if (side > 20)
                report("verify", game.world().ticks / time / 1000, "million ticks a second");
        }
    }

    void clock()
    {
        constexpr int ticks = 40;
        GameModel model;
        model.load(Game({{.rules = {.wrap = true}}}));
        QEventLoop loop;
        QList<double> times;
        connect(&model, &GameModel::moved, this, [&, start = Clock::now()] {
            times += std::chrono::duration<double, std::milli>(Clock::now() - start).count();
            if (times.size() > ticks)
                loop.quit();
        });
        model.play();
        loop.exec();
        QList<double> gaps(times.size());
        std::adjacent_difference(times.begin(), times.end(), gaps.begin());
        report("40 ticks of 120 ms: shortest", quantile(gaps.mid(1), 0), "ms");
        report("40 ticks of 120 ms: longest", quantile(gaps.mid(1), 1), "ms");
        report("40 ticks of 120 ms: drift", times.last() - times.first() - ticks * 120, "ms");
    }
};

REGISTER_TEST(ModelBench, QCoreApplication)
#include "ModelBench.moc"
