#include "app/modes/Adventure.h"

#include "app/modes/Epilogue.h"
#include "app/modes/LevelContent.h"
#include "app/modes/ModeTiles.h"
#include "app/records/Progress.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"

SharedMode Adventure::restore(ModeHost &host, const QJsonObject &saved)
{
    const BuiltInLevel *stage = levelWithKey(stages(), saved["maze"].toString());
    return stage ? std::make_shared<Adventure>(host, *stage) : nullptr;
}

QJsonObject Adventure::save() const
{
    return {{"maze", info().stage->key}};
}

Game Adventure::createGame()
{
    m_isCleared = m_finishesWorld = false;
    return Mode::createGame();
}

void Adventure::finishGame(const Game &game, GameResult &result)
{
    const RecordBook &records = host().records();
    const World &world = worldOf(m_stage);
    result.isPraised &= game.world().outcome == Outcome::Won;
    m_isCleared = game.world().outcome == Outcome::Won && game.category().isRanked();
    m_finishesWorld = m_isCleared && records.stars(m_stage) == 0
                      && clearedIn(records, world.stages) == std::ssize(world.stages) - 1;
}

void Adventure::describe(const PlayStatus &status, PanelContent &content) const
{
    if (!status.model.game().category().isRanked())
        return;
    const World &world = worldOf(m_stage);
    content.title =
        caption({titleOf(m_stage.level), Tr::tr(world.title),
                 Tr::tr("%L1 of %L2").arg(&m_stage - world.stages.data() + 1).arg(world.stages.size())});
    describeBuiltIn(m_stage, status.model.game(), host().records(), content);
    content.removeChoices({ChoiceId::Leave});
    content.choices.push_back(host().makeChoice(ChoiceId::Leave, Tr::tr("Map"), Command::Map));
    if (content.summary && m_isCleared)
        describeWin(content);
}

const BuiltInLevel *Adventure::nextStage() const
{
    if (&m_stage == &stages().back())
        return nullptr;
    const BuiltInLevel *next = std::next(&m_stage);
    return &worldOf(*next) == &worldOf(m_stage) || isOpen(host().records(), *next) ? next : nullptr;
}

void Adventure::describeWin(PanelContent &content) const
{
    ModeHost &session = host();
    const World &world = worldOf(m_stage);
    content.summary->headline = Tr::tr("Stage cleared!");
    if (m_finishesWorld) {
        const auto patterns = snakePatterns();
        content.summary->headline = Tr::tr("World finished!");
        content.summary->picture = icon("trophy");
        content.advice = {TileContent{.text = Tr::tr("A new pattern for your snake: %1")
                                                  .arg(Tr::tr(rowWithKey(patterns, world.pattern)->title)),
                                      .picture = rewardOf(world)},
                          session.makeChoice(ChoiceId::Navigate, Tr::tr("Your Snake"), Command::Look)};
    }
    if (const BuiltInLevel *next = nextStage()) {
        offerNext(content, &worldOf(*next) == &world ? Tr::tr("Next Stage") : Tr::tr("Next World"),
                  [&session, next] { session.start(std::make_shared<Adventure>(session, *next)); });
    } else if (&m_stage == &stages().back()) {
        offerNext(content, Tr::tr("The Way Home"),
                  [&session] { session.start(std::make_shared<Epilogue>(session)); });
    } else {
        content.removeChoices({ChoiceId::Leave});
        offerNext(content, Tr::tr("Map"), [&session] { session.trigger(Command::Map); });
    }
}

ModeInfo Adventure::info() const
{
    return {.list = Command::Map,
            .locks = SettingLocks::lockRules(
                Tr::tr("A stage has its own rules. Yours apply in the mazes under More Classics.")),
            .themeKey = m_stage.headers.look,
            .stage = m_isCleared && nextStage() ? nextStage() : &m_stage};
}

static ModeEntry createAdventureEntry(ModeHost &host)
{
    return {makeStarsTile(Tr::tr("Adventure"), TileArt::Adventure, stages, host.records()),
            Tr::tr("Fifty stages in five worlds, each with three stars to win."), Command::Map};
}

constinit const ModeType modeTypeAdventure{.key = "campaign",
                                           .restore = Adventure::restore,
                                           .isLasting = true,
                                           .createEntry = createAdventureEntry,
                                           .isLinked = true};
