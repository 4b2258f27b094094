#include "model/rules/Twist.h"
#include "model/steering/Bot.h"
#include "tests/bench/Figures.h"
#include "tests/support/Stage.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"
#include "tests/support/Twisted.h"
#include "tests/support/Window.h"

/// What a frame costs inside the program, up to the finished picture.
class FrameBench : public QObject
{
    Q_OBJECT

    static constexpr int framesPerTick = 7;

    /// The first frame of each tick includes the tick.
    static QList<double> frameTimes(Stage &stage, int ticks)
    {
        QList<double> times;
        for (int frame = 0; frame < ticks * framesPerTick; ++frame) {
            times += millisecondsOf([&] {
                if (frame % framesPerTick == 0)
                    stage.model.advance();
                stage.showFrameAfter(17ms);
            });
        }
        return times;
    }

    static double meanFrame(int length)
    {
        Stage stage(gameScoring(length - 3, {{Level::open({200, 200}), {.food = 25}}}), Theme::load(),
                    {1050, 1050});
        stage.model.setPilot(0, std::make_shared<Tourist>());
        frameTimes(stage, 100);
        const QList<double> times = frameTimes(stage, 2000);
        return std::reduce(times.begin(), times.end()) / times.size();
    }

private slots:
    void longSnake()
    {
        const double shortSnake = meanFrame(3);
        const double longSnake = meanFrame(30'000);
        report("200x200, 3 segments: a frame with its share of a tick", shortSnake, "ms");
        report("200x200, 30,000 segments: the same", longSnake / shortSnake, "times");
    }

    void crowdedBoard()
    {
        const Rules rules{.wrap = true, .food = maxVersusSnakes, .twists = mostTwists()};
        Stage stage(Game(Setup{{Level::openFor(maxVersusSnakes, {200, 200}), rules, maxVersusSnakes}}),
                    Theme::load(), {1050, 1050});
        for (int snake = 0; snake < maxVersusSnakes; ++snake)
            stage.model.setPilot(snake, std::make_shared<Bot>(Player::Cunning, snake + 1));
        const QList<double> times = frameTimes(stage, 400);
        report("200x200, six cunning bots, every twist: median frame", quantile(times, 0.5), "ms");
        report("200x200, six cunning bots, every twist: worst in a hundred", quantile(times, 0.99), "ms");
    }

    void largeScreen()
    {
        for (const Theme &theme : Theme::all()) {
            Stage stage(gameScoring(40, {{.rules = {.food = 10}}}), theme, {3840, 2160});
            stage.model.setPilot(0, std::make_shared<Tourist>());
            stage.board.celebrate();
            report("3840x2160, worst frame in a hundred: " + theme.key,
                   quantile(frameTimes(stage, 300), 0.99), "ms");
        }
    }
};

REGISTER_TEST(FrameBench, QApplication)
#include "FrameBench.moc"
