#include "tests/bench/Figures.h"
#include "tests/support/Counts.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Usage.h"
#include "tests/support/Window.h"

#include <malloc.h>

/// Autopilot games, one after another in one window, each painted, stored and shown on its card.
class EnduranceBench : public QObject
{
    Q_OBJECT

    /// Gives the game time that they took.
    static Milliseconds playFor(Window &window, Milliseconds least)
    {
        Milliseconds played{};
        while (played < least) {
            window.press(Qt::Key_F2);
            window.press(Qt::Key_F5);
            while (!window.model().hasEnded()) {
                window.model().advance();
                QCoreApplication::processEvents();
            }
            window.summary();
            played += window.model().world().elapsed;
        }
        window.settle();
        return played;
    }

    static double residentMiB() { return Usage::of(QCoreApplication::applicationPid()).residentMiB; }
    /// Unlike the resident size, this leaves out what is freed but not yet given back.
    static double heapMiB() { return static_cast<double>(mallinfo2().uordblks) / (1 << 20); }

private slots:
    void memoryStaysFlat()
    {
        Window window({Category{Level::open({10, 8})}});
        // Caches fill during the first games.
        playFor(window, 10min);
        const double before = residentMiB();
        const double heapBefore = heapMiB();
        const Milliseconds played =
            playFor(window, std::chrono::minutes(countFrom("SNAKE_ENDURANCE_MINUTES", 60)));
        const double growth = residentMiB() - before;
        const double heapGrowth = heapMiB() - heapBefore;

        report("Endurance: game time after warming up", played / 1.0min, "min");
        report("Endurance: games stored", static_cast<double>(window.storedGames().size()), "games");
        report("Endurance: memory after warming up", before, "MiB");
        report("Endurance: growth since", growth, "MiB");
        report("Endurance: growth of the heap in use", heapGrowth, "MiB");
        QVERIFY(growth < 2);
    }
};

REGISTER_TEST(EnduranceBench, QApplication)
#include "EnduranceBench.moc"
