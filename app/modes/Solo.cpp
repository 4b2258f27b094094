#include "app/modes/Solo.h"

#include "app/modes/ModeTiles.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "view/board/BoardPictures.h"

SharedMode Solo::restore(ModeHost &host, const QJsonObject &saved)
{
    const auto table = presets();
    Ground ground{rowWithKey(table, saved["preset"].toString())};
    if (saved.contains("level"))
        ground.level = levelFromJson(saved["level"]);
    if (saved["wrap"].isBool())
        ground.wrap = saved["wrap"].toBool();
    if (saved["seed"].isDouble())
        ground.seed = seedFromJson(saved);
    ground.food = std::clamp(saved["food"].toInt(), foodRule.min, foodRule.max);
    return std::make_shared<Solo>(host, ground);
}

SharedMode Solo::usual(ModeHost &host)
{
    const Category custom = host.settings().customGame();
    const auto preset = std::make_shared<Solo>(host, Ground{presetOf(custom)});
    return preset->baseCategory() == custom ? preset : std::make_shared<Solo>(host, Ground());
}

QJsonObject Solo::save() const
{
    QJsonObject saved;
    if (m_ground.preset)
        saved["preset"] = m_ground.preset->key;
    if (m_ground.level)
        saved["level"] = levelToJson(*m_ground.level);
    if (m_ground.wrap)
        saved["wrap"] = *m_ground.wrap;
    if (m_ground.seed)
        saved["seed"] = qint64{*m_ground.seed};
    if (m_ground.food != Rules().food)
        saved["food"] = m_ground.food;
    return saved;
}

void Solo::applyCustomGame()
{
    m_ground.preset = nullptr;
    if (m_ground.level)
        m_ground.food = host().settings().food();
}

Category Solo::baseCategory() const
{
    const Settings &settings = host().settings();
    Category game = settings.customGame();
    if (const Preset *preset = m_ground.preset) {
        game = preset->category();
        game.rules.wrap = settings.wrap();
        game.rules.twists = settings.twists();
        if (!preset->hasOwnSpeed) {
            game.rules.tickMs = settings.tickMs();
            game.rules.speedUp = settings.speedUp();
        }
    } else if (m_ground.level) {
        game = {*m_ground.level, settings.rules()};
        game.rules.wrap = m_ground.wrap.value_or(settings.wrap());
        game.rules.food = m_ground.food;
    }
    if (m_ground.quota > 0 || m_ground.seconds > 0) {
        game.rules.quota = m_ground.quota;
        game.rules.seconds = m_ground.seconds;
    }
    return m_ground.seed ? game.racedOn(*m_ground.seed) : game;
}

ModeInfo Solo::info() const
{
    const bool hasOwnSpeed = m_ground.preset && m_ground.preset->hasOwnSpeed;
    return {.list = m_ground.level && !m_ground.wrap ? Command::OwnLevels : Command::Classics,
            .locks = {.speed = hasOwnSpeed
                                   ? Tr::tr("%1 has its own speed.").arg(Tr::tr(m_ground.preset->title))
                                   : QString(),
                      .wrap = m_ground.wrap ? Tr::tr("This maze has its own edges.") : QString()},
            .seed = m_ground.seed,
            .isCustomGame = !m_ground.preset && !m_ground.level};
}

static ModeEntry createSoloEntry(ModeHost &host)
{
    const Preset &classic = presets().front();
    const SharedMode mode = std::make_shared<Solo>(host, Solo::Ground{&classic});
    TileContent tile{.title = Tr::tr(classic.title), .picture = pictureOf(TileArt::Classic)};
    addBest(tile, mode->category(), host.records());
    return {tile, Tr::tr(classic.description), mode};
}

constinit const ModeType modeTypeSolo{.key = "solo",
                                      .restore = Solo::restore,
                                      .isLasting = true,
                                      .createEntry = createSoloEntry,
                                      .isLinked = true};
