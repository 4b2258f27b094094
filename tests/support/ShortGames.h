#pragma once

#include "model/replay/Game.h"
#include "tests/support/Program.h"

#include <QDeadlineTimer>
#include <QSettings>

/// Games for the real program that one press of Right plays to the end. Each scores on its way to the
/// wall, and has a seed by which it is known again.
class ShortGames
{
public:
    /// The arguments for the next game. Each speed has a best score of its own, to be written too.
    QStringList next(int tickMs = tickRule.min)
    {
        do {
            ++m_seed;
        } while (!scores());
        return {"--size", "6x4", "--speed", QString::number(tickMs), "--seed", QString::number(m_seed)};
    }

    /// Of the latest.
    Seed seed() const { return m_seed; }

private:
    bool scores() const
    {
        Game game({Category{Level::open({6, 4})}, m_seed});
        while (game.canAdvance())
            game.advance({Direction::Right});
        return game.world().snakes.front().score > 0;
    }

    Seed m_seed = 0;
};

/// The seeds of the stored games that were played to the end, as `export` and `verify` give them.
/// Ends the test program if either refuses anything.
inline QList<Seed> verifiedSeeds(const Program &program)
{
    const Program::Result exported = program.run({"export"});
    QStringList files;
    QList<Seed> seeds;
    for (const QJsonObject &game : exported.lines()) {
        files += written(program.path(QString::number(files.size())), QJsonDocument(game).toJson());
        seeds += static_cast<Seed>(game["seed"].toInteger());
    }
    const Program::Result verified = files.isEmpty() ? exported : program.run(QStringList("verify") + files);
    if (exported.status != 0 || verified.status != 0)
        qFatal("A stored game was refused: %s", qPrintable(exported.messages + verified.messages));
    QList<Seed> finished;
    for (qsizetype index = 0; const QJsonObject &report : verified.lines()) {
        if (report["outcome"] != "playing")
            finished += seeds[index];
        ++index;
    }
    return finished;
}

inline qsizetype countBests(const Program &program)
{
    return QSettings(program.paths().settings(), QSettings::IniFormat).allKeys().filter("best/").size();
}

/// Makes Qt name each widget that it paints, for paintsResult().
inline void logPainting(Program &program)
{
    program.environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
    program.environment.insert("QT_FORCE_STDERR_LOGGING", "1");
}

/// Whether a result's rank, which comes once it is stored, has been painted since the last call, or is within
/// this time. The line is logged before the pixels reach the screen, so nothing is seen without it.
inline bool paintsResult(QProcess &game, int milliseconds, const char *part = "name=\"rank\"")
{
    const QDeadlineTimer deadline(milliseconds);
    game.setReadChannel(QProcess::StandardError);
    do {
        while (game.canReadLine()) {
            if (game.readLine().contains(part)) {
                game.readAll();
                return true;
            }
        }
    } while (game.waitForReadyRead(static_cast<int>(deadline.remainingTime())));
    return false;
}
