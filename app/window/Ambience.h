#pragma once

#include "app/modes/Mode.h"
#include "app/platform/ColourScheme.h"
#include "app/platform/ScreenSaverBlocker.h"
#include "app/settings/Settings.h"
#include "app/sound/Sound.h"
#include "view/panel/GameView.h"

/// Keeps the theme, the motion and the sound as the player and the desktop want them.
class Ambience : public QObject
{
    Q_OBJECT

public:
    Ambience(const Settings &settings, GameView &view);

    /// Gives the mode of the game on the board, or null for a replay.
    void setModeSource(std::function<const Mode *()> source) { m_modeSource = std::move(source); }

    /// Emits themeChanged() if the theme is not the one last told of.
    void applyTheme();
    /// Sound stays closed until this is called, to start faster.
    void warmUp();
    void play(Effect effect);
    /// A gamepad or a replay would not keep the screen awake.
    void setRunning(bool isRunning) { m_screenSaver.setBlocking(isRunning); }

signals:
    /// `plain` is without the player's own snake.
    void themeChanged(const Theme &theme, const Theme &plain);

private:
    QString wantedTheme(const Mode *mode) const;

    const Settings &m_settings;
    BoardWidget &m_board;
    std::pair<QString, SnakeLook> m_applied;
    std::function<const Mode *()> m_modeSource;
    /// In game time.
    Milliseconds m_lastMealTime{};
    /// The meals in a row that each came soon after the last.
    int m_quickMealCount = 0;
    Sound m_sound;
    ColourScheme m_colourScheme;
    ScreenSaverBlocker m_screenSaver;
};
