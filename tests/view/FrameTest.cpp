#include "tests/support/Boards.h"
#include "tests/support/Stage.h"
#include "tests/support/TestRegistry.h"

namespace {

/// Notes when a widget is painted.
class PaintLog : public QObject
{
public:
    PaintLog(const Stage &stage, QWidget &widget) : m_stage(stage) { widget.installEventFilter(this); }

    std::vector<Instant> times;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            times.push_back(m_stage.now());
        return false;
    }

private:
    const Stage &m_stage;
};

Game endlessGame()
{
    return gameOn({"o.........", "..........", "...>......", ".........."}, {.wrap = true});
}

} // namespace

class FrameTest : public QObject
{
    Q_OBJECT

private slots:
    void framesKeepTheDisplaysBeat_data()
    {
        QTest::addColumn<double>("hertz");
        for (const double hertz : {59.94, 60.0, 144.0})
            QTest::addRow("%g Hz", hertz) << hertz;
    }

    void framesKeepTheDisplaysBeat()
    {
        QFETCH(double, hertz);
        Stage stage(endlessGame(), Theme::load(), {400, 200});
        stage.board.setRefreshRate(hertz);
        stage.model.steer(Direction::Right);
        stage.run(100ms);
        const PaintLog log(stage, stage.board);
        for (int key = 0; key < 20; ++key) {
            stage.model.steer(key % 2 == 0 ? Direction::Down : Direction::Right);
            stage.run(150ms);
        }
        QCOMPARE_LE(std::abs(log.times.size() - 3 * hertz), 1);
        for (std::size_t frame = 1; frame < log.times.size(); ++frame)
            QVERIFY(std::chrono::abs(log.times[frame] - log.times[frame - 1] - 1.0s / hertz) < 1us);
    }

    void aKeyIsSeenInTheNextFrame()
    {
        // Nothing else moves, so any difference is the key's.
        Stage stage(endlessGame(), Theme::load(), {400, 200});
        stage.board.setMotion(Animator::Motion::Reduced);
        stage.model.steer(Direction::Right);
        stage.run(40ms);
        const QImage before = stage.picture();
        const PaintLog log(stage, stage.board);
        stage.model.steer(Direction::Down);
        stage.run(18ms);
        QCOMPARE(log.times.size(), 1);
        QVERIFY(stage.picture() != before);
    }

    void theRestOfTheWindowWaitsForTheBeat()
    {
        Stage stage(endlessGame(), Theme::load(), {400, 200});
        QWidget score(stage.board.window());
        score.show();
        stage.model.steer(Direction::Right);
        stage.run(50ms);
        const PaintLog log(stage, score);
        const Instant beat = stage.board.nextFrame().value_or(Instant());
        score.update();
        stage.run(20ms);
        QVERIFY(log.times == std::vector{beat});

        score.update();
        QCoreApplication::sendPostedEvents();
        stage.board.hide();
        QCoreApplication::sendPostedEvents();
        QCOMPARE(log.times.size(), 2);
    }

    void aBoardAtRestPaintsNothing()
    {
        Stage stage(endlessGame(), Theme::load(), {400, 200});
        QVERIFY(!stage.board.nextFrame());
        stage.model.steer(Direction::Right);
        stage.run(300ms);
        stage.model.pause();
        stage.run(300ms);
        const PaintLog log(stage, stage.board);
        stage.run(5s);
        QVERIFY(log.times.empty() && !stage.board.nextFrame());
    }
};

REGISTER_TEST(FrameTest, QApplication)
#include "FrameTest.moc"
