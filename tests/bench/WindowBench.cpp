#include "tests/bench/Figures.h"
#include "tests/support/Desktop.h"
#include "tests/support/ScreenWatcher.h"
#include "tests/support/SessionBus.h"
#include "tests/support/SoundServer.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Usage.h"

#include <QThread>
#include <ranges>

namespace {

struct Contender {
    QString name;
    QString program;
    QStringList arguments;
    /// The xdotool commands that start a game.
    QString toPlay;
    Milliseconds playTime;
    QByteArray settings{};
};

struct Sample {
    double framesPerSecond;
    double processorPercent;
    double wakeUpsPerSecond;
    double residentMiB;

    double msPerFrame() const { return processorPercent * 10 / framesPerSecond; }
};

struct Figures {
    double launchMs;
    Sample idle;
    Sample play;
};

/// Whole programs, measured from outside at 900×700, with a session bus and a sound server running.
class Rig
{
public:
    Figures measure(const Contender &contender)
    {
        written(m_desktop.paths().settings(), contender.settings);
        QList<double> launches;
        for (int run = 0; run < 10; ++run) {
            close();
            launches += millisecondsOf([&] { launch(contender); });
        }
        const QString window = QString::number(m_window);
        m_desktop.xdotool({"windowsize", window, "900", "700", "windowactivate", window});
        QThread::sleep(3);
        const Sample idle = sample(6s);
        m_desktop.xdotool(contender.toPlay.split(u' '));
        const Sample play = sample(contender.playTime);
        close();
        return {quantile(launches.mid(1), 0.5), idle, play};
    }

    /// The milliseconds between the frames of one game at 1920×1080, until its last effect has ended.
    QList<double> measureFrameIntervals(const Contender &contender)
    {
        launch(contender);
        const QString window = QString::number(m_window);
        m_desktop.xdotool({"windowsize", window, "1920", "1080", "windowactivate", window});
        QThread::sleep(1);
        m_desktop.xdotool(contender.toPlay.split(u' '));
        const std::vector<Instant> frames = m_screen.recordFrames(m_window, contender.playTime);
        close();
        QList<double> intervals;
        for (const auto &[earlier, later] : frames | std::views::pairwise)
            intervals += std::chrono::duration<double, std::milli>(later - earlier).count();
        return intervals;
    }

    QString getPath(const QString &name) const { return m_desktop.path(name); }

private:
    void launch(const Contender &contender)
    {
        m_process = m_desktop.start(contender.arguments, contender.program);
        for (const QDeadlineTimer deadline(Desktop::patience); (m_window = m_screen.paintedWindow()) == 0;
             QThread::msleep(1)) {
            if (deadline.hasExpired())
                qFatal("%s showed no picture", qPrintable(contender.name));
        }
    }

    void close()
    {
        if (m_process)
            stop(*m_process);
        while (m_screen.hasWindows())
            QThread::msleep(5);
    }

    /// Processor time includes what the X server does for the program.
    Sample sample(Milliseconds time) const
    {
        const auto usage = [this] {
            return std::pair(Usage::of(m_process->processId()), Usage::of(m_desktop.serverProcess()));
        };
        const auto [before, serverBefore] = usage();
        const auto frames = static_cast<double>(m_screen.recordFrames(m_window, time).size());
        const auto [after, serverAfter] = usage();
        const double seconds = time.count() / 1000.0;
        const double spent =
            after.processorMs - before.processorMs + serverAfter.processorMs - serverBefore.processorMs;
        return {frames / seconds, spent / seconds / 10,
                std::max(0LL, after.wakeUps - before.wakeUps) / seconds, after.residentMiB};
    }

    Desktop m_desktop;
    std::optional<SoundServer> m_sound =
        SoundServer::isInstalled() ? std::make_optional<SoundServer>(m_desktop) : std::nullopt;
    ScreenWatcher m_screen{m_desktop.environment.value("DISPLAY")};
    SessionBus m_bus{m_desktop};
    std::unique_ptr<QProcess> m_process;
    ScreenWatcher::Id m_window = 0;
};

} // namespace

class WindowBench : public QObject
{
    Q_OBJECT

    static Figures measured(const Contender &contender)
    {
        const Figures figures = Rig().measure(contender);
        report(contender.name + ": launch to picture", figures.launchMs, "ms");
        report(contender.name + ": memory in play", figures.play.residentMiB, "MiB");
        report(contender.name + ": frames in play", figures.play.framesPerSecond, "a second");
        report(contender.name + ": processor time a frame", figures.play.msPerFrame(), "ms");
        report(contender.name + ": processor in play", figures.play.processorPercent, "%");
        if (contender.program != PROGRAM)
            return figures;
        report(contender.name + ": frames when idle", figures.idle.framesPerSecond, "a second");
        report(contender.name + ": wake-ups when idle", figures.idle.wakeUpsPerSecond, "a second");
        return figures;
    }

private slots:
    void measureFramePacing()
    {
        Rig rig;
        const QString winLevel =
            written(rig.getPath("win.snakelevel"),
                    "Goal: all\nPar: 10\nSpeed: 200\n"
                        + QByteArray("..................................\n").repeated(9)
                        + "...>..*..*..*..*..*..*..*..*..*...\n"
                        + QByteArray("..................................\n").repeated(9));
        QList<double> intervals;
        for (int round = 0; round < 2; ++round) {
            intervals += rig.measureFrameIntervals({"win", PROGRAM, {winLevel}, "key Right", 8s});
            intervals += rig.measureFrameIntervals({"crash", PROGRAM, {"--speed", "400"}, "key Right", 5s});
        }
        const auto isOnTime = [](double interval) { return std::abs(interval - 1000.0 / 60) <= 2; };
        report("1920x1080, through wins and crashes: frame intervals", static_cast<double>(intervals.size()),
               "in all");
        report("1920x1080, through wins and crashes: within 16.7 ± 2 ms",
               100.0 * static_cast<double>(std::ranges::count_if(intervals, isOnTime))
                   / static_cast<double>(intervals.size()),
               "%");
        report("1920x1080, through wins and crashes: longest interval", quantile(intervals, 1), "ms");
    }
    void besidePeers()
    {
        const Figures peer = measured({"KSnakeDuel",
                                       "/usr/games/ksnakeduel",
                                       {"--snake"},
                                       "key ctrl+n sleep 0.5 key Left sleep 0.3",
                                       1500ms});
        measured({"Nibbles", "/usr/games/gnome-nibbles", {"--start"}, "sleep 0.1", 1500ms});
        const Figures ours = measured({"Snake", PROGRAM, {"--wrap"}, "key Up sleep 0.3", 3s});
        const Figures calm = measured({"Snake with Reduce Motion",
                                       PROGRAM,
                                       {"--wrap"},
                                       "key Up sleep 0.3",
                                       3s,
                                       "[look]\nreduceMotion=true\n"});
        report("Against KSnakeDuel: launch to picture", ours.launchMs / peer.launchMs, "times");
        report("Against KSnakeDuel: memory in play", ours.play.residentMiB / peer.play.residentMiB, "times");
        report("Against KSnakeDuel: processor time a frame", ours.play.msPerFrame() / peer.play.msPerFrame(),
               "times");
        report("Against KSnakeDuel: processor with Reduce Motion",
               calm.play.processorPercent / peer.play.processorPercent, "times");
    }
};

REGISTER_TEST(WindowBench, QCoreApplication)
#include "WindowBench.moc"
