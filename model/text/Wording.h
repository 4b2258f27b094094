#pragma once

#include "model/replay/Game.h"
#include "model/rules/Medals.h"
#include "model/steering/Solver.h"

// How games are described to the player, in the current language and locale.

/// Such as "Classic • Fast • Wrap". Different categories get different titles.
QString titleOf(const Category &category);
/// The board and the rules alone.
QString rulesText(const Category &category);
QString titleOf(QSize boardSize);
QString titleOf(Direction direction);
QString titleOf(Player player);

/// A sentence on how to win; empty for a game that is only played for a score.
QString goalText(const Category &category);
/// The result of a game with a finish line: its time, or a puzzle's moves.
QString finishText(const Category &category, Milliseconds time);
/// A game's result in its category's unit: moves, the time of a win, or points.
QString formatResult(const Category &category, Outcome outcome, int score, Milliseconds time);
QString formatResult(const Game &game);
/// clockText(), or empty for a puzzle, which has no clock.
QString formatDuration(const Category &category, Milliseconds time);
/// Why a game of several snakes has ended as it has.
QString roundEndingText(const Game &game, const QStringList &names);
QString solutionText(const Solution &solution);
QString speedTitle(const Rules &rules);
/// Empty if it has none.
QString titleOf(const Level &level);
/// How a game ended for its first snake.
QString endingText(const Category &category, Outcome outcome, const CrashCause &cause);
/// The same, with the exact cause of a crash.
QString endingText(const Game &game);
/// What the crashed `snake` has hit, such as "Hit a closed gate".
QString describeCrash(const WorldState &world, int snake);
/// Such as "1:12".
QString clockText(Milliseconds time);
/// Such as "1:12.48".
QString stopwatchText(Milliseconds time);
QString trialGoalText(int goal);
/// Set apart, so that a name in another direction of writing does not take its neighbours along.
QString isolated(const QString &name);
/// Such as "Kiwi scored 25".
QString scoredText(const QString &player, const Game &game);
/// Such as "Today", "Monday" or "28 Dec".
QString dayText(QDate day, QDate today = QDate::currentDate());
QString timeOfDayText(QTime time);
QString titleOf(Medal medal);
QString starsText(int earned, int possible);
/// Joins the parts of a caption, leaving out empty ones.
QString caption(QStringList parts);
QStringList captionParts(const QString &caption);
/// How long a gap is, without its sign or unit.
QString secondsText(Milliseconds time, int decimals);
/// The difficulty `rank` of an expedition, as opposed to a place in a ranking.
QString formatRunRank(int rank);
