#pragma once

#include "model/replay/Game.h"

#include <QDateTime>
#include <QJsonObject>
#include <QUuid>

/// A friend's game is listed in the history, and counts for no record.
enum class Origin : std::uint8_t { Own, Friend };

/// A game to store. Storing it again under the same id replaces it.
struct GameRecord {
    QUuid id;
    Game game;
    QString player;
    QDateTime date;
    /// What it takes, beside the game, to go on as if it had never stopped.
    QJsonObject context{};
    /// It is still on this window's board, and comes back at the next launch.
    bool isOpen = false;
    /// The local date on which it began. Invalid for a game from before 3.0, which keeps that version's rules
    /// for streaks and trophies.
    QDate localDate{};
    Origin origin = Origin::Own;
};

/// What Undo needs to bring a game back.
struct DeletedGame {
    QString category;
    int score = 0;
    /// Its rows, by the names of their tables. Empty for a best score without a game.
    QMap<QString, QVariantMap> rows{};
};

/// An unfinished game that this window has made its own.
struct OpenGame {
    QUuid id;
    Game game;
    QJsonObject context;
    /// Another game has shown its future food, so it goes on only as practice.
    bool isSealed = false;
};

/// A stored game, without its replay.
struct GameRow {
    /// Orders the games that have the same date.
    qint64 number = 0;
    /// Null for a best score whose game is lost.
    QUuid id;
    QString category;
    QString player;
    QDateTime date;
    int score = 0;
    Milliseconds duration{};
    Outcome outcome = Outcome::Playing;
    CrashCause cause{};
    /// Of a round of versus whose snakes had names; empty for a draw.
    std::optional<QString> winner{};
    QDate localDate{};
    Origin origin = Origin::Own;
};

using GameRows = std::vector<GameRow>;

struct Ranking {
    static constexpr int length = 10;

    GameRows top;
    bool wasRestarted = false;
};

/// What the stored games of one category add up to.
struct CategorySummary {
    Category category;
    int games = 0;
    /// Of its ranking.
    int best = 0;
    std::optional<Milliseconds> fastestWin{};
    QDateTime lastPlayed{};
    // These take no notice of a fresh start.
    int highest = 0;
    int points = 0;
    Milliseconds time{};
    /// Games that ended with the first snake alive.
    int survivals = 0;
    int highestWin = 0;
    Origin origin = Origin::Own;
    /// Of a daily challenge: the local dates on which it was played for points.
    QList<QDate> scoringDates{};
    /// Of a daily challenge: whether any game has no GameRecord::localDate.
    bool hasLegacyGames = false;
    /// Of runs.
    Discoveries discoveries{};
};

struct Statistics {
    static constexpr std::array milestones{25, 50, 100};
    static constexpr int recentGames = 200;

    struct Ending {
        Outcome outcome;
        CrashCause cause;
        int games;
    };

    int games = 0;
    double averageScore = 0;
    std::array<std::optional<Milliseconds>, milestones.size()> fastest{};
    /// The commonest first.
    std::vector<Ending> endings{};
    /// Newest first.
    GameRows recent{};
    int bestBeforeRecent = 0;
    std::optional<Milliseconds> fastestWinBeforeRecent{};
};
