#include "app/records/Trophies.h"

#include "app/records/Progress.h"
#include "model/rules/Presets.h"
#include "model/rules/TrialTimes.h"
#include "model/rules/Twist.h"

#include <QSet>

namespace {

using Book = const RecordBook &;
using Games = const CategorySummary &;

template <typename Measure, typename Combine>
int over(Book book, Measure measure, Combine combine)
{
    int result = 0;
    for (Games games : book.trophyCategories())
        result = combine(result, static_cast<int>(std::invoke(measure, games)));
    return result;
}

template <typename Measure>
int most(Book book, Measure measure)
{
    return over(book, measure, std::ranges::max);
}

template <typename Measure>
int total(Book book, Measure measure)
{
    return over(book, measure, std::plus());
}

bool isClassic(Games games)
{
    const Rules &rules = games.category.rules;
    return games.category.kind == Kind::Normal
           && rules == Rules{.wrap = rules.wrap, .tickMs = rules.tickMs, .speedUp = rules.speedUp}
           && games.category.level == Category().level;
}

int highestScore(Book book)
{
    // A snake that cannot bite itself can eat for ever.
    return most(book, [](Games games) { return games.category.rules.bite ? games.highest : 0; });
}

template <Medal medal>
int classicMedals(Book book)
{
    return total(book, [](Games games) {
        return isClassic(games) && difficultyOf(games.category.rules)
               && medalScoresOf(games.category)->medalFor(games.highest) >= medal;
    });
}

template <Medal medal>
int trialMedals(Book book)
{
    QSet<int> goals;
    for (Games games : book.trophyCategories()) {
        if (isTimeTrial(games.category) && trialMedalFor(games.fastestWin, games.category.rules) >= medal)
            goals += games.category.rules.quota;
    }
    return static_cast<int>(goals.size());
}

template <Player rival>
int roundsSurvived(Book book)
{
    return total(book, [](Games games) {
        return std::ranges::count(games.category.players, rival) > 0 ? games.survivals : 0;
    });
}

int stagesCleared(Book book)
{
    return clearedIn(book, stages());
}

int puzzlesSolved(Book book)
{
    return clearedIn(book, puzzles());
}

int worldsFinished(Book book)
{
    return static_cast<int>(
        std::ranges::count_if(worlds(), [&](const World &world) { return isFinished(book, world); }));
}

int perfectPuzzles(Book book)
{
    return static_cast<int>(
        std::ranges::count(puzzles(), maxStars, std::bind_front(&RecordBook::stars, &book)));
}

int twistsTried(Book book)
{
    TwistSet tried;
    for (Games games : book.trophyCategories()) {
        if (games.highest >= 10)
            tried |= games.category.rules.twists;
    }
    return static_cast<int>(tried.count());
}

int gamesPlayed(Book book)
{
    return lifetimeOf(book).games;
}
int pointsScored(Book book)
{
    return lifetimeOf(book).points;
}
int longestStreak(Book book)
{
    return book.longestStreak();
}
int stars(Book book)
{
    return starsIn(book, stages());
}

constexpr std::array trophyTable{
    Trophy{QT_TRANSLATE_NOOP("Snake", "First Bite"), QT_TRANSLATE_NOOP("Snake", "Score a point."), "trophy",
           1, pointsScored},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Snack"), QT_TRANSLATE_NOOP("Snake", "Score 10 in one game."), "trophy",
           10, highestScore},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Feast"), QT_TRANSLATE_NOOP("Snake", "Score 50 in one game."), "trophy",
           50, highestScore},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Century"), QT_TRANSLATE_NOOP("Snake", "Score 100 in one game."),
           "trophy", 100, highestScore},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Anaconda"), QT_TRANSLATE_NOOP("Snake", "Score 250 in one game."),
           "trophy", 250, highestScore},
    Trophy{QT_TRANSLATE_NOOP("Snake", "On the Podium"), QT_TRANSLATE_NOOP("Snake", "Win bronze in Classic."),
           "medal-bronze", 1, classicMedals<Medal::Bronze>},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Silver Scales"), QT_TRANSLATE_NOOP("Snake", "Win silver in Classic."),
           "medal-silver", 1, classicMedals<Medal::Silver>},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Golden Snake"), QT_TRANSLATE_NOOP("Snake", "Win gold in Classic."),
           "medal-gold", 1, classicMedals<Medal::Gold>},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Grand Slam"),
           QT_TRANSLATE_NOOP("Snake", "Win gold in Classic at all four difficulties."), "medal-gold", 4,
           classicMedals<Medal::Gold>},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Full House"), QT_TRANSLATE_NOOP("Snake", "Fill a whole board."),
           "trophy", 1,
           [](Book book) {
               return most(book, [](Games games) {
                   return games.fastestWin && games.category.rules.objectiveId == ObjectiveId::Score
                          && !games.category.hasFinishLine();
               });
           }},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Regular"), QT_TRANSLATE_NOOP("Snake", "Play 25 games."), "keys", 25,
           gamesPlayed},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Devoted"), QT_TRANSLATE_NOOP("Snake", "Play 500 games."), "keys", 500,
           gamesPlayed},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Harvest"), QT_TRANSLATE_NOOP("Snake", "Score 1,000 in all."),
           "twist-runaway", 1000, pointsScored},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Bottomless"), QT_TRANSLATE_NOOP("Snake", "Score 10,000 in all."),
           "twist-runaway", 10'000, pointsScored},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Early Bird"), QT_TRANSLATE_NOOP("Snake", "Play a daily challenge."),
           "flame", 1, longestStreak},
    Trophy{QT_TRANSLATE_NOOP("Snake", "A Good Week"), QT_TRANSLATE_NOOP("Snake", "Reach a streak of 7 days."),
           "flame", 7, longestStreak},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Eternal Flame"),
           QT_TRANSLATE_NOOP("Snake", "Reach a streak of 30 days."), "flame", 30, longestStreak},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Way Through"), QT_TRANSLATE_NOOP("Snake", "Clear a stage."), "star", 1,
           stagesCleared},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Explorer"), QT_TRANSLATE_NOOP("Snake", "Clear 10 stages."), "star", 10,
           stagesCleared},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Maze Master"), QT_TRANSLATE_NOOP("Snake", "Clear 30 stages."), "star",
           30, stagesCleared},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Starry Sky"), QT_TRANSLATE_NOOP("Snake", "Win 90 stars."), "star", 90,
           stars},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Milky Way"), QT_TRANSLATE_NOOP("Snake", "Win all 150 stars."), "star",
           150, stars},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Traveller"), QT_TRANSLATE_NOOP("Snake", "Finish a world."),
           "twist-keys", 1, worldsFinished},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Homecoming"), QT_TRANSLATE_NOOP("Snake", "Finish all five worlds."),
           "trophy", 5, worldsFinished},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Aha!"), QT_TRANSLATE_NOOP("Snake", "Solve a puzzle."), "twist-crates",
           1, puzzlesSolved},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Thinker"), QT_TRANSLATE_NOOP("Snake", "Solve 15 puzzles."),
           "twist-crates", 15, puzzlesSolved},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Mastermind"), QT_TRANSLATE_NOOP("Snake", "Solve all 30 puzzles."),
           "twist-crates", 30, puzzlesSolved},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Not a Move Wasted"),
           QT_TRANSLATE_NOOP("Snake", "Solve 10 puzzles in the fewest moves."), "star", 10, perfectPuzzles},

    Trophy{QT_TRANSLATE_NOOP("Snake", "Against the Clock"),
           QT_TRANSLATE_NOOP("Snake", "Finish a time trial."), "clock", 1, trialMedals<Medal::Bronze>},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Speedrunner"), QT_TRANSLATE_NOOP("Snake", "Win gold in a time trial."),
           "clock", 1, trialMedals<Medal::Gold>},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Marathon"), QT_TRANSLATE_NOOP("Snake", "Finish all four time trials."),
           "clock", 4, trialMedals<Medal::Bronze>},
    Trophy{QT_TRANSLATE_NOOP("Snake", "With a Twist"), QT_TRANSLATE_NOOP("Snake", "Score 10 with a twist."),
           "surprise", 1, twistsTried},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Twisted"),
           QT_TRANSLATE_NOOP("Snake", "Score 10 with each of eight twists."), "surprise", 8, twistsTried},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Seen It All"),
           QT_TRANSLATE_NOOP("Snake", "Score 10 with each of twenty twists."), "twist-dice", 20, twistsTried},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Cocktail"),
           QT_TRANSLATE_NOOP("Snake", "Score 25 with three twists at once."), "surprise", 25,
           [](Book book) {
               return most(book, [](Games games) {
                   return games.category.rules.twists.count() >= 3 ? games.highest : 0;
               });
           }},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Ghost Hunter"), QT_TRANSLATE_NOOP("Snake", "Score 25 in a race."),
           "ghost", 25,
           [](Book book) {
               return most(book, [](Games games) { return games.category.seed ? games.highest : 0; });
           }},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Survivor"),
           QT_TRANSLATE_NOOP("Snake", "Survive a round against a Wary bot."), "gamepad", 1,
           roundsSurvived<Player::Wary>},
    Trophy{QT_TRANSLATE_NOOP("Snake", "Outfoxed"),
           QT_TRANSLATE_NOOP("Snake", "Survive 10 rounds against Cunning bots."), "gamepad", 10,
           roundsSurvived<Player::Cunning>},
};

} // namespace

std::span<const Trophy> trophies()
{
    return trophyTable;
}

std::vector<const Trophy *> earnedTrophies(const RecordBook &book)
{
    std::vector<const Trophy *> earned;
    for (const Trophy &trophy : trophyTable) {
        if (trophy.progress(book) >= trophy.goal)
            earned.push_back(&trophy);
    }
    return earned;
}

Lifetime lifetimeOf(const RecordBook &book)
{
    return {total(book, &CategorySummary::games), total(book, &CategorySummary::points),
            std::chrono::seconds(total(book, [](Games games) { return games.time / 1s; }))};
}
