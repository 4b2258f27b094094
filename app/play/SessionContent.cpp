#include "app/play/SessionContent.h"

#include "app/modes/Modes.h"
#include "app/modes/RunContent.h"
#include "app/modes/TakeOver.h"
#include "app/play/Session.h"
#include "model/base/Tr.h"
#include "model/rules/BoardObject.h"
#include "model/rules/TrialTimes.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"
#include "view/editor/MarkPictures.h"

using Stage = PanelContent::Stage;

namespace {

Stage stageOf(GameModel::Phase phase)
{
    switch (phase) {
    case GameModel::Phase::Ready:
        return Stage::Ready;
    case GameModel::Phase::Resuming:
        return Stage::Countdown;
    case GameModel::Phase::Playing:
        return Stage::Playing;
    case GameModel::Phase::Paused:
        return Stage::Paused;
    default:
        return Stage::Result;
    }
}

QString clockOf(const WorldState &world)
{
    if (!world.timeLimit)
        return world.ticks > 0 ? clockText(world.elapsed) : QString();
    return Tr::tr("%1 left").arg(
        clockText(std::chrono::ceil<std::chrono::seconds>(std::max(0ms, *world.timeLimit - world.elapsed))));
}

QString hintOf(const Session &session, Stage stage)
{
    switch (stage) {
    case Stage::Ready: {
        const KeyBindings &keys = session.settings().keys();
        const QString start = Tr::tr("Press a direction to start");
        return keys.namesOfSet(0) == KeyBindings().namesOfSet(0) ? start : start + ": " + keys.namesOfSet(0);
    }
    case Stage::Countdown:
        return QLocale().toString(session.model().countdown());
    case Stage::Paused:
        if (session.hasChangesWaiting())
            return caption({Tr::tr("Paused"), Tr::tr("Your changes apply from the next game.")});
        return session.isRestored() ? Tr::tr("Your unfinished game, just as you left it") : Tr::tr("Paused");
    default:
        if (session.driver() != Driver::Player)
            return Tr::tr("Press a direction to take over");
        return session.model().waitsForSteps() ? Tr::tr("Each key press is one move") : QString();
    }
}

/// The best, and how far it is to the next medal.
std::optional<TileContent> recordOf(const Session &session)
{
    const int best = session.best();
    const std::optional<MedalScores> &medals = session.medals();
    if (!session.model().game().category().isRanked() || (!medals && best == 0))
        return {};
    TileContent tile{
        .title = Tr::tr("Your best"), .picture = icon("trophy"), .badge = QLocale().toString(best)};
    if (medals) {
        const Medal won = medals->medalFor(best);
        const Medal next = std::min(Medal::Gold, static_cast<Medal>(static_cast<int>(won) + 1));
        tile.picture = icon(won);
        tile.text = won == Medal::Gold ? titleOf(won)
                                       : Tr::tr("%1 at %L2").arg(titleOf(next)).arg(medals->scoreFor(next));
        tile.progress = static_cast<double>(best) / medals->scoreFor(next);
    }
    return tile;
}

QString compareWithBest(int score, const GameResult &result)
{
    if (!result.isRanked)
        return Tr::tr("Not ranked");
    const int lead = score - result.previousBest;
    if (result.previousBest == 0)
        return {};
    return lead == 0 ? Tr::tr("Equal to your best")
                     : (lead > 0 ? Tr::tr("%L1 more than before") : Tr::tr("%L1 short of your best"))
                           .arg(std::abs(lead));
}

ResultSummary summarizeResult(Session &session, const GameResult &result)
{
    const Game &game = session.model().game();
    const WorldState &world = game.world();
    const bool won = world.outcome == Outcome::Won;
    ResultSummary summary{.headline = won ? (result.isRanked ? Tr::tr("You win!") : Tr::tr("Finished"))
                                      : result.isNewBest ? Tr::tr("New best!")
                                                         : Tr::tr("Game over"),
                          .figure = QLocale().toString(game.score()),
                          .comparison = compareWithBest(game.score(), result),
                          .detail =
                              caption({endingText(game), formatDuration(game.category(), world.elapsed)}),
                          .praises = result.isPraised};
    if (result.medal != Medal::None || result.isPraised)
        summary.picture = result.medal == Medal::None ? icon("trophy") : icon(result.medal);
    if (result.isRanked && (game.score() > 0 || won)) {
        Autosaver &saver = session.autosaver();

        summary.signature = {saver.player(), result.rank ? Tr::tr("Rank %L1").arg(*result.rank) : QString(),
                             std::bind_front(&Autosaver::rename, &saver, saver.id())};
    }
    return summary;
}

void addAdvice(PanelContent &content, Session &session)
{
    const std::optional<RetryPoint> &advice = session.retryPoint();
    if (!advice)
        return;
    const auto retry = [&session] {
        const RetryPoint &given = session.retryPoint().value();
        session.start(std::make_shared<TakeOver>(session, given.moment,
                                                 given.wayOut ? given.wayOut->cells() : std::vector<Cell>()));
    };
    if (!advice->wayOut) {
        content.advice = {{}, {ChoiceId::TakeOver, Tr::tr("Try the Last 3 Seconds Again"), retry}};
        return;
    }
    const int moves = session.model().world().ticks - advice->wayOut->tick;
    const QString text = Tr::tr(
        "Your last way out was from the ring along the dots, %Ln move(s) before the crash.", nullptr, moves);
    content.advice = {TileContent{.text = text, .picture = icon("ring")},
                      {ChoiceId::TakeOver, Tr::tr("Try Again From There"), retry}};
    content.wayOut = advice->wayOut->cells();
}

std::vector<Choice> choicesOf(Session &session, Stage stage)
{
    using enum ChoiceId;
    const auto togglePause = [&session] { session.togglePause(); };
    const QString pauseKey = nameOf(session.settings().keys().keyAt({{}, 1}));
    const Choice games = session.makeChoice(Leave, Tr::tr("Games"), Command::NewGame);
    switch (stage) {
    case Stage::Ready:
        return {session.makeChoice(AllGames, Tr::tr("All Games"), Command::NewGame),
                session.makeChoice(Leave, Tr::tr("High Scores"), Command::HighScores)};
    case Stage::Paused:
        return {{Resume, Tr::tr("Go On"), togglePause, pauseKey},
                session.makeChoice(PlayAgain, Tr::tr("Restart"), Command::PlayAgain, nameOf(Qt::Key_F2)),
                games};
    case Stage::Result:
        //: Short: "Watch", "Share" and "Games" share a row.
        return {
            session.makeChoice(PlayAgain, Tr::tr("Play Again"), Command::PlayAgain, nameOf(Qt::Key_Space)),
            session.makeChoice(Watch, Tr::tr("Watch"), Command::WatchReplay),
            session.makeChoice(Share, Tr::tr("Share"), Command::Share), games};
    default:
        return {{Pause, Tr::tr("Pause"), togglePause, pauseKey}};
    }
}

/// What the score is measured against.
QString targetOf(const Session &session)
{
    const Game &game = session.model().game();
    const Rules &rules = game.category().rules;
    if (rules.quota > 0)
        return QStringLiteral("/ %L1").arg(rules.quota);
    if (!rules.objective().placesFood) {
        const auto all = game.score() + game.world().board.food().size();
        return all > 0 ? QStringLiteral("/ %L1").arg(all) : QString();
    }
    if (!game.category().isRanked())
        return Tr::tr("Not ranked");
    if (rules.objective().winsOnTimeout)
        return clockOf(game.world());
    return session.isNewBest() && session.bestToBeat() > 0 ? Tr::tr("New best!")
                                                           : Tr::tr("Best %L1").arg(session.best());
}

void addGoal(PanelContent &content, const Game &game)
{
    const Category &category = game.category();
    const WorldState &world = game.world();
    if (category.rules.objective().hasRival) {
        for (int snake = 1; snake < std::ssize(category.players); ++snake)
            content.roster.push_back({titleOf(category.players[snake]),
                                      QLocale().toString(world.snakes[snake].score),
                                      {},
                                      !world.snakes[snake].isAlive(),
                                      snake});
    }
    const bool canLeave = world.hasExit && objectExit.isOpen(world);
    const QString goal = canLeave ? Tr::tr("Reach the exit.") : goalText(category);
    if (goal.isEmpty() || isTimeTrial(category))
        return;
    content.goal = goal;
    static const Theme theme = Theme::load();
    const char mark = world.hasExit ? Level::exit : objectOf(ItemType::Food).marks.front();
    content.rules.insert(content.rules.begin(),
                         {.text = goal,
                          .picture = category.rules.objective().winsOnTimeout
                                         ? icon("clock")
                                         : pictureOfMark(theme, mark, canLeave ? 1 : 0)});
}

} // namespace

static PanelContent describeGame(Session &session)
{
    const Game &game = session.model().game();
    const Category &category = game.category();
    const Stage stage = stageOf(session.model().phase());
    PanelContent content{.stage = stage,
                         .title = titleOf(category),
                         .score = game.score(),
                         .target = targetOf(session),
                         .record = recordOf(session),
                         .choices = choicesOf(session, stage)};
    content.bestToBeat = session.medals() ? session.bestToBeat() : 0;
    if (const std::optional<GameResult> &result = session.result()) {
        content.summary = summarizeResult(session, *result);
        addAdvice(content, session);
        for (const Trophy *trophy : result->newTrophies)
            content.lines.push_back({.title = Tr::tr("New trophy: %1").arg(Tr::tr(trophy->title)),
                                     .picture = icon(trophy->icon),
                                     .isGain = true});
        return content;
    }

    content.rules = twistTiles(category.rules);
    addGoal(content, game);
    if (session.puzzle().isActive()) {
        session.puzzle().describe(content, session);
        return content;
    }
    content.hint = hintOf(session, stage);
    content.note = caption({category.rules.objective().winsOnTimeout ? QString() : clockOf(game.world()),
                            category.day.isValid() ? rulesText(category) : QString()});
    if (stage == Stage::Countdown)
        content.note = Tr::tr("Get ready…");
    if (stage == Stage::Ready) {
        content.offersDifficulty = session.mode().describeSettingLock(RuleSetting::Speed).isEmpty();
        content.links = createLinks(session.mode(), session);
        if (content.note.isEmpty() && category.snakes == 1 && !session.model().waitsForSteps())
            content.note =
                Tr::tr("Hold %1 to hurry").arg(session.settings().keys().listHurryKeyNames().join(" / "));
    }
    return content;
}

PanelContent contentOf(Session &session)
{
    PanelContent content = describeGame(session);
    GameModel &model = session.model();
    if (model.world().run)
        describeRun(model.game(), content);
    if (content.offers && !model.hasPilot(0))
        content.offers->choose = [&model](int option) { model.choose(option); };
    return content;
}
