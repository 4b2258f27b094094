#include "model/expedition/Perk.h"
#include "model/formats/ReplayFormat.h"
#include "model/steering/Playback.h"
#include "model/steering/autopilot/Autopilot.h"
#include "tests/bench/Figures.h"
#include "tests/support/RunStatistics.h"
#include "tests/support/Stage.h"
#include "tests/support/TestRegistry.h"

#include <QtConcurrentMap>

/// How the expedition plays for the simulated players, and what it costs. It was tuned on seeds below 1,000.
class ExpeditionBench : public QObject
{
    Q_OBJECT

    using Runs = QList<RunStatistics>;
    static constexpr Seed firstSeed = 5'000'000;
    static constexpr int runCount = 500;

    static Runs playRuns(int skill, SimulatedRunner::Habits habits = {}, int rank = 1, int starter = 0,
                         std::optional<PerkId> perk = {})
    {
        const auto seeds = std::views::iota(firstSeed, firstSeed + runCount) | std::ranges::to<std::vector>();
        return QtConcurrent::blockingMapped<Runs>(seeds, [=](Seed seed) {
            SimulatedRunner player(medalSkills.at(skill), habits, ~seed);
            GameState start = initialState({makeRunCategory(120, rank, starter), seed});
            if (perk)
                grantPerk(*start.world.run, {*perk});
            return playRun(start, player);
        });
    }

    static double sum(const Runs &runs, const std::function<double(const RunStatistics &)> &getValue)
    {
        return std::transform_reduce(runs.begin(), runs.end(), 0.0, std::plus(), getValue);
    }
    static double getWinPercent(const Runs &runs)
    {
        return 100 * sum(runs, &RunStatistics::isWon) / runCount;
    }

    static void reportPerks(const Runs &runs)
    {
        std::pair<double, QString> commonest;
        for (const PerkId id : listPerkIds()) {
            const double winCount = sum(runs, [id](const RunStatistics &run) {
                return run.isWon && std::ranges::contains(run.perks, id, &PerkSlot::id);
            });
            if (getPerk(id).rarity != Perk::Rarity::FamilyBonus)
                commonest = std::max(
                    commonest, {100 * winCount / sum(runs, &RunStatistics::isWon), QString(getPerk(id).key)});
        }
        report("The perk in most wins: " + commonest.second, commonest.first, "%");
    }

private slots:
    void measureSkills()
    {
        for (int skill = 0; const QString name : {"weak", "middle", "strong"}) {
            const Runs runs = playRuns(skill++);
            QList<double> minutes;
            QList<double> roomSeconds;
            QList<double> bossSeconds;
            for (const RunStatistics &run : runs) {
                if (run.isWon)
                    minutes += run.seconds / 60;
                // The first room is the lesson.
                for (const double seconds : run.roomSeconds | std::views::drop(1))
                    roomSeconds += seconds;
                for (const double seconds : run.bossSeconds)
                    bossSeconds += seconds;
            }
            report(name + ": runs won", getWinPercent(runs), "%");
            report(name + ": first boss reached",
                   100
                       * sum(runs,
                             [](const RunStatistics &run) {
                                 return run.reachedRoomIndex >= Run::roomsPerWorld - 1;
                             })
                       / runCount,
                   "%");
            if (!minutes.isEmpty())
                report(name + ": median won run", quantile(minutes, 0.5), "min");
            for (const double share : {0.1, 0.5, 0.9, 1.0})
                report(name + QStringLiteral(": room, quantile %1").arg(share), quantile(roomSeconds, share),
                       "s");
            report(name + ": median boss", quantile(bossSeconds, 0.5), "s");
            const double coiledCount = sum(runs, &RunStatistics::coiledCount);
            report(name + ": creatures beaten by a coil",
                   100 * coiledCount / (coiledCount + sum(runs, &RunStatistics::bittenCount)), "%");
            report(name + ": hearts lost", sum(runs, &RunStatistics::heartsLost), "in all");
            report(name + ": of these, unannounced or unavoidable",
                   sum(runs, &RunStatistics::unfairHeartCount), "in all");
            if (name == "middle")
                reportPerks(runs);
        }
    }

    void measureChoices()
    {
        report("strong, never coiling: runs won", getWinPercent(playRuns(2, {.plansRings = false})), "%");
        report("middle, choosing at random: runs won",
               getWinPercent(playRuns(1, {.choosing = SimulatedRunner::Choosing::AtRandom})), "%");
        for (const PerkFamily family : allPerkFamilies)
            report(QStringLiteral("middle, building on %1: runs won").arg(getFamilyTitle(family)),
                   getWinPercent(playRuns(1, {.family = family})), "%");
        for (int starter = 1; starter < std::ssize(getStarters()); ++starter)
            report(QStringLiteral("middle, as %1: runs won").arg(getStarters()[starter].title),
                   getWinPercent(playRuns(1, {}, 1, starter)), "%");
        report("strong, on rank 5: runs won", getWinPercent(playRuns(2, {}, rankCount)), "%");
    }

    void measurePerks()
    {
        const auto getMeanRoomCount = [](std::optional<PerkId> perk) {
            return sum(playRuns(1, {.choosing = SimulatedRunner::Choosing::NoPerks}, 1, 0, perk),
                       &RunStatistics::roomCount)
                   / runCount;
        };
        const double plainCount = getMeanRoomCount({});
        report("middle, with no perk: mean rooms finished", plainCount, "rooms");
        for (const PerkId id : listPerkIds()) {
            if (getPerk(id).rarity != Perk::Rarity::FamilyBonus)
                report(QStringLiteral("middle, with only %1: more than that").arg(getPerk(id).key),
                       getMeanRoomCount(id) - plainCount, "rooms");
        }
    }

    void measureCosts()
    {
        QList<double> playTimes;
        QList<double> verifyTimes;
        QList<double> tickTimes;
        int winCount = 0;
        constexpr int gameCount = 100;
        for (Seed seed = firstSeed; seed < firstSeed + gameCount; ++seed) {
            std::optional<Game> game;
            playTimes += millisecondsOf([&] { game = solve({makeRunCategory(), seed}); });
            const QByteArray bytes = QJsonDocument(toJson(*game)).toJson();
            verifyTimes += millisecondsOf([&] { readReplay(bytes); });
            tickTimes += verifyTimes.last() / game->world().ticks;
            winCount += game->world().outcome == Outcome::Won ? 1 : 0;
        }
        report("autopilot: runs won", 100.0 * winCount / gameCount, "%");
        report("autopilot: slowest run", quantile(playTimes, 1), "ms");
        report("verify: slowest run", quantile(verifyTimes, 1), "ms");
        report("A whole tick, with its search for coils", quantile(tickTimes, 0.5), "ms");

        const auto timeline =
            std::make_shared<Timeline>(solve({makeRunCategory(120, rankCount), firstSeed}).replay());
        Stage stage(timeline->gameAt(timeline->ticks() * 2 / 3), Theme::load("caves"), {1300, 1050});
        stage.model.setPilot(0, std::make_shared<Playback>(timeline));
        QList<double> frameTimes;
        for (int frame = 0; !stage.model.hasEnded(); ++frame) {
            frameTimes += millisecondsOf([&] {
                if (frame % 7 == 0)
                    stage.model.advance();
                stage.showFrameAfter(17ms);
            });
        }
        report("The last third of a run at 1920x1080: median frame", quantile(frameTimes, 0.5), "ms");
        report("The last third of a run at 1920x1080: worst in a thousand", quantile(frameTimes, 0.999),
               "ms");
    }
};

REGISTER_TEST(ExpeditionBench, QApplication)
#include "ExpeditionBench.moc"
