#include "model/text/Wording.h"

#include "model/base/Tr.h"
#include "model/expedition/Edition.h"
#include "model/formats/CategoryFormat.h"
#include "model/rules/Presets.h"
#include "model/rules/Stars.h"
#include "model/rules/TrialTimes.h"
#include "model/rules/Twist.h"

#include <QLocale>

namespace {

QStringList boardParts(const Category &category)
{
    if (const Preset *preset = presetOf(category))
        return {Tr::tr(preset->title)};
    const QSize size = category.level.size();
    QStringList parts{category.level.title().text.isEmpty() ? titleOf(size) : titleOf(category.level)};
    if (category.level.title().text.isEmpty() && category.level != Level::open(size)
        && category.level != Level::openFor(category.snakes, size)) {
        // A few letters of its key tell one nameless level from another.
        parts += Tr::tr("Level %1").arg(keyOf(Category{category.level}).left(4));
    }
    if (category.rules.length != Rules().length)
        parts += Tr::tr("Length %L1").arg(category.rules.length);
    if (!category.rules.bite)
        parts += Tr::tr("No biting");
    return parts;
}

QStringList paceParts(const Rules &rules)
{
    if (const Difficulty *difficulty = difficultyOf(rules))
        return {Tr::tr(difficulty->title)};
    return {speedTitle(rules), rules.wrap ? Tr::tr("Wrap") : QString(),
            rules.speedUp ? Tr::tr("Speed-up") : QString()};
}

QString playersText(const Category &category)
{
    if (category.players.empty())
        return Tr::tr("%Ln snake(s)", nullptr, category.snakes);
    QStringList groups;
    for (const auto &[player, key] : playerKeys) {
        if (const int count = static_cast<int>(std::ranges::count(category.players, player)); count > 0)
            groups += player == Player::Person ? Tr::tr("%Ln player(s)", nullptr, count)
                                               : QStringLiteral("%1 ×%L2").arg(titleOf(player)).arg(count);
    }
    return groups.join(" + ");
}

QString kindTitle(Kind kind)
{
    switch (kind) {
    case Kind::Normal:
        break;
    case Kind::Race:
        return Tr::tr("Race");
    case Kind::Daily:
        return Tr::tr("Daily Challenge");
    case Kind::PastDaily:
        return Tr::tr("Past day");
    case Kind::Step:
        return Tr::tr("Step by step");
    case Kind::Helped:
        return Tr::tr("With a hint");
    case Kind::Practice:
        return Tr::tr("Practice");
    case Kind::Autopilot:
        return Tr::tr("Autopilot");
    }
    return {};
}

QString formatRunTitle(const Category &category)
{
    const Rules &rules = category.rules;
    if (category.day.isValid())
        return caption({Tr::tr("Daily Run"), QLocale().toString(category.day, QLocale::ShortFormat)});
    const bool hasStarter = rules.starter < std::ssize(getStarters());
    return caption(QStringList{Tr::tr("Expedition"),
                               hasStarter ? Tr::tr(getStarters()[rules.starter].title) : QString(),
                               formatRunRank(rules.rank)}
                   << paceParts(rules)
                   << (category.kind == Kind::Step || category.seed ? QString() : kindTitle(category.kind))
                   << (category.seed ? Tr::tr("Seed %1").arg(*category.seed) : QString()));
}

} // namespace

QString titleOf(const Category &category)
{
    // These say how it was played, not what, so they come last.
    const QString steps =
        category.kind == Kind::Step || category.kind == Kind::PastDaily || category.kind == Kind::Helped
            ? kindTitle(category.kind)
            : QString();
    if (category.isRun())
        return caption({formatRunTitle(category), steps});
    QStringList parts{kindTitle(category.day.isValid() ? Kind::Daily
                                : steps.isEmpty()      ? category.kind
                                                       : Kind::Normal)};
    if (category.day.isValid())
        return caption(parts << QLocale().toString(category.day, QLocale::ShortFormat) << steps);
    const Objective &objective = category.rules.objective();
    if (objective.isTurnBased)
        return caption(parts << boardParts(category).first() << Tr::tr(objective.title) << steps);
    if (category.snakes > 1 && !objective.hasRival)
        parts += objective.needsSeveralSnakes ? Tr::tr(objective.title)
                 : category.starts.empty()    ? Tr::tr("Versus")
                                              : Tr::tr(objectiveScore.versusTitle);
    if (isTimeTrial(category))
        parts << Tr::tr("Time Trial") << trialGoalText(category.rules.quota);
    else
        parts += boardParts(category);
    parts += paceParts(category.rules);
    if (category.rules.quota > 0 && !isTimeTrial(category))
        parts += Tr::tr("Goal %L1").arg(category.rules.quota);
    if (objective.goalKeyword)
        parts += Tr::tr(objective.title);
    for (const Twist *twist : twistsOf(category.rules))
        parts += Tr::tr(twist->title);
    if (category.rules.food != category.snakes && category.rules.objective().placesFood)
        parts += Tr::tr("%Ln fruit(s)", nullptr, category.rules.food);
    if (category.snakes > 1)
        parts += playersText(category);
    if (category.seed)
        parts += Tr::tr("Seed %1").arg(*category.seed);
    return caption(parts << steps);
}

QString rulesText(const Category &category)
{
    return titleOf(category.playedAs(Kind::Normal));
}

QString titleOf(QSize boardSize)
{
    return QStringLiteral("%L1×%L2").arg(boardSize.width()).arg(boardSize.height());
}

QString titleOf(Direction direction)
{
    constexpr std::array titles{QT_TRANSLATE_NOOP("Snake", "Up"), QT_TRANSLATE_NOOP("Snake", "Right"),
                                QT_TRANSLATE_NOOP("Snake", "Down"), QT_TRANSLATE_NOOP("Snake", "Left")};
    return Tr::tr(titles[indexOf(direction)]);
}

QString titleOf(Player player)
{
    constexpr std::array titles{QT_TRANSLATE_NOOP("Snake", "People"), QT_TRANSLATE_NOOP("Snake", "Sleepy"),
                                QT_TRANSLATE_NOOP("Snake", "Wary"), QT_TRANSLATE_NOOP("Snake", "Cunning")};
    return Tr::tr(titles[static_cast<int>(player)]);
}

QString goalText(const Category &category)
{
    const Rules &rules = category.rules;
    if (const auto describeGoal = rules.objective().describeGoal)
        return describeGoal(category);
    if (!category.level.hasExit()) {
        return rules.quota > 0                ? Tr::tr("Eat %Ln piece(s) to clear it.", nullptr, rules.quota)
               : rules.objective().placesFood ? QString()
                                              : Tr::tr("Eat all the food.");
    }
    if (rules.quota > 0)
        return Tr::tr("Eat %Ln piece(s), then take the exit.", nullptr, rules.quota);
    const bool isOpen = rules.objective().placesFood || !category.level.hasFood();
    return isOpen ? Tr::tr("Reach the exit.") : Tr::tr("Eat all the food, then take the exit.");
}

QString finishText(const Category &category, Milliseconds time)
{
    return category.resultUnit() == ResultUnit::Moves
               ? Tr::tr("%Ln move(s)", nullptr, movesIn(category, time))
               : stopwatchText(time);
}

QString formatResult(const Category &category, Outcome outcome, int score, Milliseconds time)
{
    if (category.hasFinishLine() && outcome == Outcome::Won)
        return finishText(category, time);
    return category.isTurnBased() ? Tr::tr("Unfinished") : QLocale().toString(score);
}

QString formatResult(const Game &game)
{
    return formatResult(game.category(), game.world().outcome, game.score(), game.world().elapsed);
}

QString formatDuration(const Category &category, Milliseconds time)
{
    return category.isTurnBased() ? QString() : clockText(time);
}

QString roundEndingText(const Game &game, const QStringList &names)
{
    const WorldState &end = game.world();
    const auto targetOf = [&](int snake) {
        return end.board.ahead(end.snakes[snake].body.head(), end.snakes[snake].heading);
    };
    // Earlier crashes decided nothing.
    const auto fellLast = [&](int snake) {
        return !end.snakes[snake].isAlive() && game.replay().findInput(snake, end.ticks - 1);
    };
    QStringList sentences;
    QStringList headOn;
    for (int snake = 0; snake < end.snakeCount(); ++snake) {
        bool meetsHead = false;
        for (int other = 0; other < end.snakeCount(); ++other) {
            meetsHead |= other != snake && fellLast(other) && end.snakes[snake].crash == Crash::Snake
                         && (targetOf(snake) == targetOf(other)
                             || (targetOf(snake) == end.snakes[other].body.head()
                                 && targetOf(other) == end.snakes[snake].body.head()));
        }
        if (fellLast(snake) && meetsHead)
            headOn += isolated(names[snake]);
        else if (fellLast(snake))
            sentences += isolated(names[snake]) + ": " + describeCrash(end, snake);
    }
    if (!headOn.isEmpty())
        sentences += Tr::tr("Head-on crash: %1").arg(QLocale().createSeparatedList(headOn));

    const auto living = std::ranges::count_if(end.snakes, &Snake::isAlive);
    if (end.rules.objective().isCooperative && end.outcome == Outcome::Over)
        return caption(sentences << (end.lives == 0 ? Tr::tr("No lives are left") : Tr::tr("Time is up")));
    if (end.outcome == Outcome::Won)
        return endingText(game.category(), end.outcome, {});
    if (living > 1)
        sentences += Tr::tr("Time is up");
    if (!end.winner)
        return caption(sentences << Tr::tr("The scores are equal"));
    const QString winner = isolated(names[*end.winner]);
    return caption(sentences << (living == 1
                                     ? Tr::tr("%1 is the last snake alive").arg(winner)
                                     : Tr::tr("%1 has the higher score: %L2")
                                           .arg(winner, QLocale().toString(end.snakes[*end.winner].score))));
}

QString solutionText(const Solution &solution)
{
    if (solution.result == Solution::Result::Found)
        return Tr::tr("The puzzle can be solved in %Ln move(s).", nullptr,
                      static_cast<int>(solution.moves.size()));
    return solution.result == Solution::Result::Impossible
               ? Tr::tr("The puzzle cannot be solved.")
               : Tr::tr("The solver gave up: there are too many ways to try.");
}

QString speedTitle(const Rules &rules)
{
    const Speed *speed = speedOf(rules);
    return speed ? Tr::tr(speed->title) : Tr::tr("%L1 ms").arg(rules.tickMs);
}

QString titleOf(const Level &level)
{
    return level.title().isSourceText ? Tr::tr(level.title().text.toUtf8()) : level.title().text;
}

QString describeCrash(const WorldState &world, int snake)
{
    const Snake &crashed = world.snakes[snake];

    if (crashed.crash == Crash::Obstacle && !crashed.obstacle)
        return Tr::tr("Ran into thorns");
    if (crashed.crash == Crash::Snake && world.snakeCount() == 1)
        return Tr::tr("Hit its reflection");
    return endingText({}, world.outcome, {crashed.crash, crashed.obstacle});
}

QString endingText(const Game &game)
{
    return game.world().snakes.front().isAlive() ? endingText(game.category(), game.world().outcome, {})
                                                 : describeCrash(game.world(), 0);
}

QString endingText(const Category &category, Outcome outcome, const CrashCause &cause)
{
    if (cause.obstacle && objectOf(*cause.obstacle).crashText)
        return Tr::tr(objectOf(*cause.obstacle).crashText);
    switch (cause.crash) {
    case Crash::Wall:
        return Tr::tr("Hit the wall");
    case Crash::Self:
        return Tr::tr("Bit itself");
    case Crash::Snake:
        return Tr::tr("Hit another snake");
    case Crash::Obstacle:
        return Tr::tr("Hit an obstacle");
    case Crash::None:
        break;
    }
    const auto describeEnding = category.rules.objective().describeEnding;
    if (QString text = describeEnding ? describeEnding(category, outcome) : QString(); !text.isEmpty())
        return text;
    if (outcome == Outcome::Won)
        return category.hasFinishLine() ? Tr::tr("Reached the goal") : Tr::tr("Filled the board");
    if (outcome == Outcome::Over)
        return category.snakes > 1 ? Tr::tr("Survived") : Tr::tr("Time is up");
    return Tr::tr("Unfinished");
}

QString clockText(Milliseconds time)
{
    const std::chrono::hh_mm_ss clock(time);
    const QLocale locale;
    const auto number = [&](auto part) { return locale.toString(static_cast<qint64>(part.count())); };
    const auto twoDigits = [&](auto part) {
        return u':' + number(part).rightJustified(2, locale.zeroDigit()[0]);
    };
    if (clock.hours().count() > 0)
        return number(clock.hours()) + twoDigits(clock.minutes()) + twoDigits(clock.seconds());
    return number(clock.minutes()) + twoDigits(clock.seconds());
}

QString starsText(int earned, int possible)
{
    return QString(std::clamp(earned, 0, possible), u'★').leftJustified(possible, u'☆');
}

QString caption(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" • "));
}

QStringList captionParts(const QString &caption)
{
    return caption.split(QStringLiteral(" • "));
}

QString dayText(QDate day, QDate today)
{
    const qint64 ago = day.daysTo(today);
    if (ago == 0 || ago == 1)
        return ago == 0 ? Tr::tr("Today") : Tr::tr("Yesterday");
    if (ago > 0 && ago < 7)
        return QLocale().standaloneDayName(day.dayOfWeek());
    //: A QDate format for a day and its month, such as "28 Dec".
    return ago > 0 && ago < 300 ? QLocale().toString(day, Tr::tr("d MMM"))
                                : QLocale().toString(day, QLocale::ShortFormat);
}

QString timeOfDayText(QTime time)
{
    // Qt 6.4 leaves CLDR's "B", for the part of the day, in some formats and then prints it as a letter.
    return QLocale().toString(time, QLocale().timeFormat(QLocale::ShortFormat).replace(u'B', "AP"));
}

QString titleOf(Medal medal)
{
    constexpr std::array titles{"", QT_TRANSLATE_NOOP("Snake", "Bronze"),
                                QT_TRANSLATE_NOOP("Snake", "Silver"), QT_TRANSLATE_NOOP("Snake", "Gold")};
    return medal == Medal::None ? QString() : Tr::tr(titles[static_cast<int>(medal)]);
}

QString stopwatchText(Milliseconds time)
{
    const QLocale locale;
    return clockText(time) + locale.decimalPoint()
           + locale.toString(static_cast<qint64>(time % 1s / 10ms)).rightJustified(2, locale.zeroDigit()[0]);
}

QString trialGoalText(int goal)
{
    return goal == trialGoals.back() ? Tr::tr("Every apple") : Tr::tr("%Ln apple(s)", nullptr, goal);
}

QString isolated(const QString &name)
{
    return name.isEmpty() ? QString() : QChar(0x2068) + replaceControls(name) + QChar(0x2069);
}

QString scoredText(const QString &player, const Game &game)
{
    const bool isTimed = game.category().hasFinishLine() && game.world().outcome == Outcome::Won;
    const QString result = isTimed ? formatResult(game) : QLocale().toString(game.score());
    if (player.isEmpty())
        return (isTimed ? Tr::tr("Finished in %1") : Tr::tr("Score: %1")).arg(result);
    return (isTimed ? Tr::tr("%1 finished in %2") : Tr::tr("%1 scored %2")).arg(player, result);
}

QString secondsText(Milliseconds time, int decimals)
{
    return QLocale().toString(std::abs(time.count()) / 1000.0, 'f', decimals);
}

QString formatRunRank(int rank)
{
    //: A level of difficulty from 1 to 5, not a place in a ranking.
    return Tr::tr("Rank %1").arg(QLocale().toString(rank));
}
