#include "app/cli/Solve.h"

#include "app/platform/Files.h"
#include "model/base/Tr.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "model/steering/autopilot/Autopilot.h"
#include "model/text/Wording.h"

#include <QDir>
#include <QtConcurrentRun>

namespace {

struct Solved {
    Seed seed;
    int ticks;
    Outcome outcome;
    /// What a run adds to its line.
    QJsonObject details;
};

/// Throws Refusal, which tells an impossible puzzle from one that is too large.
Game shortestGame(Setup puzzle)
{
    puzzle.category.kind = Kind::Autopilot;
    const Solution solution = solvePuzzle(initialState(puzzle));
    if (solution.result != Solution::Result::Found)
        throw Refusal(solutionText(solution));
    return Game::replayed({puzzle, {std::vector<SnakeInput>(std::from_range, solution.moves)}});
}

Solved solveOne(const Setup &setup, const QString &folder)
{
    const Game game = setup.category.isTurnBased() ? shortestGame(setup) : solve(setup);
    if (!folder.isEmpty())
        saveDocument(QDir(folder).filePath(QString::number(setup.seed) + ".snakereplay"),
                     compactJson(toJson(game)) + '\n');
    return {setup.seed, game.world().ticks, game.world().outcome,
            game.world().run ? reportRun(game.world()) : QJsonObject()};
}

} // namespace

ExitStatus solveGames(const Call &call)
{
    if (!call.folder.isEmpty())
        makeFolderFor(QDir(call.folder).filePath("game"));
    QThreadPool pool;
    const auto dropWaitingGames = qScopeGuard([&] { pool.clear(); });
    // Results are printed in the order of their seeds, whichever thread finishes first.
    std::deque<QFuture<Solved>> underWay;
    qint64 started = 0;
    qint64 won = 0;
    double ticks = 0;
    for (qint64 done = 1; done <= call.games; ++done) {
        for (; started < std::min(call.games, done + 8 * pool.maxThreadCount()); ++started) {
            const Setup setup{call.launch.category.value_or(Category()),
                              static_cast<Seed>(call.launch.seed.value_or(0) + started)};
            underWay.push_back(QtConcurrent::run(&pool, solveOne, setup, call.folder));
        }
        const Solved game = underWay.front().result();
        underWay.pop_front();
        won += game.outcome == Outcome::Won ? 1 : 0;
        ticks += game.ticks;
        showStatus({});
        QJsonObject result = game.details;
        result["seed"] = qint64{game.seed};
        result["ticks"] = game.ticks;
        result["outcome"] = keyOf(outcomes, game.outcome);
        printResult(result);
        const QString status = Tr::tr("Played %L1 of %L2, won %L3, mean moves %L4")
                                   .arg(done)
                                   .arg(call.games)
                                   .arg(won)
                                   .arg(ticks / done, 0, 'f', 1);
        showStatus(done == call.games ? status + u'\n' : status);
    }
    return ExitStatus::Done;
}
