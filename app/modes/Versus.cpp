#include "app/modes/Versus.h"

#include "app/modes/ModeTiles.h"
#include "model/base/Tr.h"
#include "model/formats/Json.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"

#include <QJsonArray>
#include <numeric>

namespace {

/// From left to right: W A S D, T F G H, all without keys, I J K L, the arrows.
int sideOf(const Entrant &entrant)
{
    constexpr std::array<int, KeyBindings::steeringSets> sides{2, -2, 1, -1};
    return entrant.isPerson() && entrant.controller.device == Controller::Device::Keys
               ? sides.at(entrant.controller.number)
               : 0;
}

} // namespace

SharedMode Versus::restore(ModeHost &host, const QJsonObject &saved)
{
    Config config{.lineUp = {},
                  .winsNeeded = static_cast<int>(wholeNumber(saved, "winsNeeded", 1, Settings::maxWins)),
                  .look = saved["look"].toString()};
    const QJsonArray entrants = saved["lineUp"].toArray();
    if (entrants.size() < 2 || entrants.size() > maxVersusSnakes)
        refuseValue("lineUp");
    for (const QJsonValue entrant : entrants)
        join(config.lineUp, Entrant::fromJson(entrant.toObject()));
    if (!config.lineUp.front().isPerson())
        refuseValue("lineUp");
    if (const auto *objective = rowWithKey(objectiveKeys(), saved["aim"].toString());
        objective && getObjective(objective->value).versusDescription)
        config.objectiveId = objective->value;
    const auto versus = std::make_shared<Versus>(
        host, config, levelFromJson(saved["arena"]),
        saved["wrap"].isBool() ? std::optional(saved["wrap"].toBool()) : std::nullopt);
    for (int snake = 0; snake < config.snakes(); ++snake)
        versus->m_match.wins[snake] = std::clamp(saved["wins"][snake].toInt(), 0, config.winsNeeded);
    return versus;
}

LineUp Versus::plainLineUp(const std::vector<Player> &players)
{
    LineUp lineUp;
    for (int count = 0; const Player player : players)
        join(lineUp, {player, {.number = count++ % KeyBindings::steeringSets}});
    return lineUp;
}

bool Versus::isUnderWayIn(const Mode &current) const
{
    QJsonObject saved = current.save();
    Match match{m_config.winsNeeded};
    for (const QJsonValue count : saved["wins"].toArray())
        match.wins.push_back(count.toInt());
    saved["wins"] = save()["wins"];
    return match.decidedRoundCount() > 0 && !match.isDecided() && saved == save();
}

QJsonObject Versus::save() const
{
    QJsonArray wins;
    std::ranges::copy(m_match.wins, std::back_inserter(wins));
    QJsonArray lineUp;
    for (const Entrant &entrant : m_config.lineUp)
        lineUp += entrant.toJson();
    return {{"lineUp", lineUp},
            {"aim", keyOf(objectiveKeys(), m_config.objectiveId)},
            {"winsNeeded", m_match.winsNeeded},
            {"wins", wins},
            {"look", m_config.look},
            {"arena", levelToJson(m_arena)},
            {"wrap", m_wrap ? QJsonValue(*m_wrap) : QJsonValue()}};
}

Game Versus::createGame()
{
    if (m_match.isDecided())
        std::ranges::fill(m_match.wins, 0);
    Setup setup = createSetup();
    setup.names = namesOf(m_config.lineUp);
    for (const Entrant &entrant : m_config.lineUp)
        setup.colours += entrant.colour;
    return Game(setup);
}

void Versus::finishGame(const Game &game, GameResult &result)
{
    m_match.addRound(game.world());
    if (const std::optional<int> winner = game.world().winner;
        !game.category().rules.objective().isCooperative)
        result.isPraised = winner && m_match.isDecided() && m_config.lineUp[*winner].isPerson();
}

void Versus::describe(const PlayStatus &status, PanelContent &content) const
{
    const WorldState &world = status.model.world();
    const QString arena = titleOf(status.model.game().category().level);
    content.links.clear();
    content.record.reset();
    addRoster(status.model, content);
    setLeaveChoice(content, Tr::tr("Lobby"), Command::Versus);
    if (content.stage == PanelContent::Stage::Playing && info().hasOnlyBotsLeft(world)) {
        content.choices.insert(
            content.choices.begin(),
            host().makeChoice(ChoiceId::Skip, Tr::tr("Skip"), Command::SkipToEnd, nameOf(Qt::Key_Enter)));
        content.confirmsInPlay = true;
        content.hint = Tr::tr("Only bots are left");
    }
    if (getObjective(m_config.objectiveId).isCooperative) {
        content.title = caption({Tr::tr(world.rules.objective().versusTitle), arena});
        if (content.summary) {
            content.summary->detail = roundEndingText(status.model.game(), namesOf(m_config.lineUp));
            content.summary->signature.reset();
            return;
        }
        content.lines.push_back(
            {.title = Tr::tr("Lives"),
             .picture = icon("twist-peaceful"),
             .badge = QString(world.lives, u'♥').leftJustified(world.rules.objective().lives, u'♡')});
        return;
    }

    const int round = m_match.decidedRoundCount() + (content.summary && world.winner ? 0 : 1);
    content.title = caption({Tr::tr(world.rules.objective().versusTitle), Tr::tr("Round %L1").arg(round),
                             Tr::tr("First to %L1").arg(m_match.winsNeeded), arena});
    content.score.reset();
    content.target.clear();
    if (!content.summary)
        return;
    content.summary = summarizeRound(status.model.game());
    content.summary->praises = status.result && status.result->isPraised;
    // Now the rounds matter more than the points.
    for (RosterEntry &entry : content.roster)
        std::swap(entry.figure, entry.detail);
    std::ranges::stable_sort(content.roster, std::greater(),
                             [this](const RosterEntry &entry) { return m_match.wins[entry.snake]; });
    content.findChoice(ChoiceId::PlayAgain)->text =
        m_match.isDecided() ? Tr::tr("Rematch") : Tr::tr("Next Round");
}

Category Versus::baseCategory() const
{
    Category round{m_arena, host().settings().rules(), m_config.snakes()};
    round.rules.wrap = m_wrap.value_or(round.rules.wrap);
    round.rules.food = m_config.snakes();
    round.rules.seconds = getObjective(m_config.objectiveId).isCooperative ? 0 : roundSeconds;
    round.rules.objectiveId = m_config.objectiveId;
    std::ranges::transform(m_config.lineUp, std::back_inserter(round.players), &Entrant::player);
    round.starts = startsBySide();
    return round;
}

std::vector<int> Versus::startsBySide() const
{
    const std::vector<Start> all = m_arena.starts();
    if (std::ssize(all) < m_config.snakes())
        return {};
    std::vector<int> snakes(m_config.snakes());
    std::iota(snakes.begin(), snakes.end(), 0);
    std::vector<int> places = snakes;
    std::ranges::stable_sort(snakes, {}, [this](int snake) { return sideOf(m_config.lineUp[snake]); });
    std::ranges::stable_sort(places, {}, [&](int place) { return all[place].cell.x(); });
    std::vector<int> starts(snakes.size());
    for (std::size_t rank = 0; rank < snakes.size(); ++rank)
        starts[snakes[rank]] = places[rank];
    return starts;
}

void Versus::addRoster(const GameModel &model, PanelContent &content) const
{
    const WorldState &world = model.world();
    const QStringList names = namesOf(m_config.lineUp);
    const bool isReady = content.stage == PanelContent::Stage::Ready;
    if (isReady && std::ranges::count_if(m_config.lineUp, &Entrant::isPerson) > 1)
        content.hint = Tr::tr("Everyone: press a direction when you are ready");
    for (int number = 0; number < m_config.snakes(); ++number) {
        const Snake &snake = world.snakes[number];
        const Entrant &entrant = m_config.lineUp[number];
        const QString figure = !isReady                ? QLocale().toString(snake.score)
                               : model.isReady(number) ? QStringLiteral("✓")
                                                       : entrant.controller.title(host().settings().keys());
        const QString rounds = QString(m_match.wins[number], u'●').leftJustified(m_match.winsNeeded, u'○');
        content.roster.push_back({isolated(names[number]), figure,
                                  getObjective(m_config.objectiveId).isCooperative ? QString() : rounds,
                                  !getObjective(m_config.objectiveId).isCooperative
                                      && (world.winner ? world.winner != number : !snake.isAlive()),
                                  number});
    }
}

ResultSummary Versus::summarizeRound(const Game &game) const
{
    const QStringList names = namesOf(m_config.lineUp);
    const std::optional<int> winner = game.world().winner;
    ResultSummary summary{.headline = Tr::tr("A draw"), .detail = roundEndingText(game, names)};
    if (!winner)
        return summary;
    summary.headline = (m_match.isDecided() ? Tr::tr("%1 wins the match!") : Tr::tr("%1 wins the round"))
                           .arg(isolated(names[*winner]));
    if (m_match.isDecided()) {
        std::vector wins = m_match.wins;
        std::ranges::sort(wins, std::greater());
        QStringList tally;
        for (const int count : wins)
            tally += QLocale().toString(count);
        // A longer one is hard to read, and the roster tells it too.
        summary.figure = tally.size() <= 3 ? tally.join(" : ") : QString();
        summary.picture = icon("trophy");
    }
    return summary;
}

ModeInfo Versus::info() const
{
    return {.list = Command::Versus,
            .locks = {.wrap = m_wrap ? Tr::tr("This maze has its own edges.") : QString(),
                      .stepMode = Tr::tr("Versus has no step mode.")},
            .themeKey = m_config.look,
            .lineUp = m_config.lineUp};
}

static ModeEntry createVersusEntry(ModeHost &)
{
    return {{Tr::tr("Versus"), Tr::tr("Friends and bots"), pictureOf(TileArt::Versus)},
            Tr::tr("Four party games for up to six people and bots."),
            Command::Versus};
}

constinit const ModeType modeTypeVersus{.key = "versus",
                                        .restore = Versus::restore,
                                        .isLasting = true,
                                        .createEntry = createVersusEntry,
                                        .isLinked = true};
