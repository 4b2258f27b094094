#pragma once

#include "app/platform/Language.h"
#include "app/play/PlayController.h"
#include "model/formats/CategoryFormat.h"
#include "model/steering/autopilot/Autopilot.h"
#include "tests/support/Runs.h"
#include "tests/support/TestClock.h"
#include "tests/support/Waiting.h"

#include <QTemporaryDir>

/// A player at the game without its window, on a scratch folder, a clock and a calendar of the test's.
class Sitting
{
public:
    Sitting() { relaunch(); }
    /// Another launch of the same player.
    explicit Sitting(Paths shared) : paths(std::move(shared)) { relaunch(); }

    void quit()
    {
        m_play.reset();
        m_profile.reset();
    }

    void relaunch(const Launch &launch = {})
    {
        quit();
        m_language.use("en");
        m_profile.emplace(paths);
        m_play.emplace(*m_profile, launch, [this] { return now; });
        clock.drive(model());
        clock.drive(play().player().model());
        session().warmUp();
        settle();
    }

    Profile &profile() { return *m_profile; }
    Settings &settings() { return m_profile->settings(); }
    const RecordBook &book() { return m_profile->book(); }
    PlayController &play() { return *m_play; }
    Session &session() { return m_play->session(); }
    GameModel &model() { return session().model(); }
    const Game &game() { return model().game(); }
    PanelContent content() { return session().content(); }
    void settle() { ::settle(*m_profile); }

    template <typename Type, typename... Arguments>
    void start(Arguments &&...arguments)
    {
        play().start(std::make_shared<Type>(session(), std::forward<Arguments>(arguments)...));
    }

    /// Exactly one tick, whatever has to come before it.
    void move(Direction direction)
    {
        const int ticks = model().world().ticks;
        if (model().phase() == Phase::Paused)
            session().togglePause();
        session().steer(direction, {});
        while (model().world().ticks == ticks && model().isRunning())
            clock.pass(model(), 10ms);
    }

    /// With the autopilot's skill, but by the player's keys.
    void playTo(int score)
    {
        for (Autopilot hands; game().score() < score && !model().hasEnded();)
            move(hands.choose(model().world(), 0).move().value());
    }

    /// Goes straight on, or else round in a tight circle, until the game ends.
    ResultSummary lose()
    {
        if (model().world().run)
            loseRun(model());
        if (game().category().rules.wrap)
            playTo(game().score() + 3);
        while (!model().hasEnded())
            move(turned(model().world().snakes[0].heading, game().category().rules.wrap ? 1 : 0));
        return content().summary.value();
    }

    template <typename Job>
    auto stored(Job job)
    {
        settle();
        Database database(paths.database());
        GameStore store(database);
        return job(store);
    }
    GameRows history()
    {
        return stored([](GameStore &store) { return store.history(); });
    }
    GameRows topTen(const Category &category)
    {
        const Ranking ranking = stored([&](GameStore &store) { return store.ranking(keyOf(category)); });
        return book().completed(ranking, keyOf(category)).top;
    }

private:
    Language m_language;
    QTemporaryDir m_folder;

public:
    Paths paths{m_folder.filePath("config"), m_folder.filePath("data")};
    TestClock clock;
    QDateTime now = QDateTime::fromString("2027-01-02T12:00Z", Qt::ISODate);

private:
    std::optional<Profile> m_profile;
    std::optional<PlayController> m_play;
};
