#include "app/window/Ambience.h"

#include "model/expedition/Edition.h"
#include "model/rules/Presets.h"

Ambience::Ambience(const Settings &settings, GameView &view) : m_settings(settings), m_board(view.board())
{
    for (const AnySetting *look :
         {&settings.theme, &settings.snakeColour, &settings.snakePattern, &settings.fruit})
        connect(look, &AnySetting::changed, this, &Ambience::applyTheme);
    connect(&m_colourScheme, &ColourScheme::changed, this, &Ambience::applyTheme);
    connect(&m_board, &BoardWidget::soundRequested, this, &Ambience::play);
    connect(&m_board, &BoardWidget::loaded, this, &Ambience::applyTheme);
    follow({&settings.showsPlan}, this, [this] { m_board.setShowsPlan(m_settings.showsPlan()); });
    follow({&settings.reducesMotion}, this, [this, &view] {
        view.setMotion(m_settings.reducesMotion() ? Animator::Motion::Reduced : Animator::Motion::Full);
    });
}

void Ambience::applyTheme()
{
    const Mode *mode = m_modeSource ? m_modeSource() : nullptr;
    std::pair wanted(wantedTheme(mode), m_settings.snakeLook());
    wanted.second.party = m_board.model().game().setup().colours;
    if (std::exchange(m_applied, wanted) == wanted)
        return;
    const Theme plain = Theme::load(wanted.first);
    emit themeChanged(plain.wearing(wanted.second), plain);
}

void Ambience::warmUp()
{
    m_colourScheme.start();
    const std::vector<const AnySetting *> loudness{&m_settings.playsSound, &m_settings.volume};
    follow(loudness, this, [this] { m_sound.setVolume(m_settings.playsSound() ? m_settings.volume() : 0); });
    for (const AnySetting *setting : loudness)
        connect(setting, &AnySetting::changed, this, [this] { m_sound.play(Effect::Eat); });
}

void Ambience::play(Effect effect)
{
    const WorldState &world = m_board.model().world();
    m_sound.play(effect, world.meals);
    if (effect == Effect::Eat) {
        const Milliseconds gap = world.elapsed - std::exchange(m_lastMealTime, world.elapsed);
        m_quickMealCount =
            world.meals > 1 && gap > 0ms && gap <= 10 * world.tickDuration ? m_quickMealCount + 1 : 0;
        if (m_quickMealCount > 0)
            m_sound.play(Effect::QuickMeal, m_quickMealCount);
    }
    if (effect == Effect::Win && m_board.starCount() > 0)
        m_sound.play(Effect::Stars, m_board.starCount());
    if (effect == Effect::NewBest || effect == Effect::Win)
        m_board.celebrate();
}

QString Ambience::wantedTheme(const Mode *mode) const
{
    if (!m_settings.theme().isEmpty())
        return m_settings.theme();
    if (const std::optional<Run> &run = m_board.model().world().run)
        return getRunWorlds()[run->getWorldIndex()].key;
    if (QString key = mode ? mode->info().themeKey : QString(); !key.isEmpty())
        return key;
    if (const Preset *preset = presetOf(m_board.model().game().category()); preset && preset->theme)
        return preset->theme;
    return m_colourScheme.isDark() ? "night" : "garden";
}
