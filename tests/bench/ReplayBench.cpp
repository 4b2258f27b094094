#include "app/levels/Daily.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/Json.h"
#include "tests/bench/Figures.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Usage.h"
#include "tests/support/Window.h"
#include "view/replay/TimelineSlider.h"

namespace {

constexpr int million = 1'000'000;

/// Unlike waitFor(), it never sleeps past the moment.
template <typename Condition>
void runUntil(Condition condition)
{
    for (const QDeadlineTimer deadline(60s); !condition(); QThread::usleep(100)) {
        required(!deadline.hasExpired(), "the end of the wait");
        QCoreApplication::processEvents();
    }
}

/// A tour would fill a small board, so there the snake circles it.
Game millionTicks(int side)
{
    if (side == 200)
        return gameLasting(million, {{Level::open({side, side}), {.food = 25}}});
    Game game(Setup{{Level::open({side, side}), {.wrap = true}}});
    while (game.world().ticks < million)
        game.advance({Direction::Right});
    return game;
}

} // namespace

class ReplayBench : public QObject
{
    Q_OBJECT

private slots:
    void longReplay_data()
    {
        QTest::addColumn<int>("side");
        QTest::newRow("small") << 20;
        QTest::newRow("large") << 200;
    }

    void longReplay()
    {
        QFETCH(int, side);
        const QString name = QStringLiteral("A million ticks on %1×%1: ").arg(side);
        const QTemporaryDir folder;
        const QString file = written(folder.filePath("long"), compactJson(toJson(millionTicks(side))));
        Window window;
        window.settle();
        const auto memory = [] { return Usage::of(QCoreApplication::applicationPid()).residentMiB; };
        const double before = memory();
        report(name + "open", millisecondsOf([&] {
                   window.drop(file);
                   runUntil([&] { return window.showsReplay(); });
                   QCoreApplication::processEvents();
               }),
               "ms");
        report(name + "extra memory", memory() - before, "MiB");

        window.awaitReplay();
        auto &slider = childOf<TimelineSlider>(window.widget());
        QList<double> seeks;
        QList<double> pictures;
        // The ticks just before a round number are the furthest from a keyframe.
        for (int tick = million - 1; tick > 0; tick -= 10'000) {
            seeks += millisecondsOf([&] { slider.setValue(tick); });
            pictures += seeks.last() + millisecondsOf([] { QCoreApplication::processEvents(); });
            QCOMPARE(window.model().world().ticks, tick);
        }
        report(name + "worst seek", quantile(seeks, 1), "ms");
        report(name + "worst seek with its picture", quantile(pictures, 1), "ms");
        report(name + "median seek with its picture", quantile(pictures, 0.5), "ms");

        // The most that an autosave has to hold: a long game that races a long ghost.
        window.press(Qt::Key_Return, Qt::ShiftModifier);
        GameModel &model = window.model();
        const auto ghost = std::make_shared<Timeline>(millionTicks(side).replay());
        model.load(ghost->gameAt(million - 20), ghost);
        QList<double> saves;
        for (int run = 0; run < 10; ++run) {
            window.settle();
            model.resume();
            model.advance();
            // Pausing saves as the timer does.
            saves += millisecondsOf([&] { model.pause(); });
        }
        report(name + "longest stall of a save, with a ghost", quantile(saves, 1), "ms");
    }
};

REGISTER_TEST(ReplayBench, QApplication)
#include "ReplayBench.moc"
