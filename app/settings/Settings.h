#pragma once

#include "app/settings/Entrant.h"
#include "app/settings/Formats.h"
#include "view/style/SnakeLook.h"

/// When the on-screen direction buttons show.
enum class Buttons { WithTouchScreen, Always, Never };
inline constexpr std::array<Keyed<Buttons>, 3> buttonKeys{
    {{Buttons::WithTouchScreen, "touch"}, {Buttons::Always, "always"}, {Buttons::Never, "never"}}};

/// The player's choices that a mode may have its own of.
enum class RuleSetting { Speed, Wrap, Twists, StepMode };

/// The table of all settings. A new one is a line here.
class Settings : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxWins = 9;

    explicit Settings(const QVariantMap &stored = {});

    // The difficulty, which stays whichever game is chosen.
    Setting<int> tickMs{this, ruleFormat(tickRule), Rules().tickMs};
    Setting<bool> wrap{this, switchAt("game/wrap")};
    Setting<bool> speedUp{this, switchAt("game/speedUp")};
    Setting<TwistSet> twists{this, twistsFormat()};
    Setting<bool> stepMode{this, switchAt("input/stepMode")};

    // The custom game.
    Setting<Level> board{this, boardFormat(), Category().level};
    Setting<int> food{this, ruleFormat(foodRule), Rules().food};
    Setting<int> length{this, ruleFormat(lengthRule), Rules().length};
    Setting<bool> bite{this, switchAt("game/bite"), true};

    Setting<std::vector<Player>> bots{this, botsFormat(), {Player::Wary}};
    Setting<ObjectiveId> versusObjective{this, choiceAt("versus/game", objectiveKeys())};
    Setting<int> winsNeeded{this, numberAt("versus/rounds", 1, maxWins), 3};

    Setting<bool> trialGhost{this, switchAt("timeTrial/ghost")};

    /// Left and right turn the snake from where it is heading.
    Setting<bool> twoKeys{this, switchAt("input/twoKeys")};
    Setting<KeyBindings> keys{this, keysFormat()};
    Setting<Buttons> buttons{this, choiceAt("input/buttons", buttonKeys)};
    /// Empty follows the system.
    Setting<QString> language{this, textAt("player/language")};
    /// Empty follows the game and the desktop.
    Setting<QString> theme{this, textAt("look/theme")};
    // Empty leaves these to the theme.
    Setting<QString> snakeColour{this, textAt("look/colour")};
    Setting<QString> snakePattern{this, textAt("look/pattern")};
    Setting<QString> fruit{this, textAt("look/fruit")};
    Setting<bool> reducesMotion{this, switchAt("look/reduceMotion")};
    Setting<bool> showsPlan{this, switchAt("look/plannedPath"), true};
    Setting<bool> playsSound{this, switchAt("sound/on"), true};
    /// In percent.
    Setting<int> volume{this, numberAt("sound/volume", 0, 100), 80};

    Setting<QString> playerName{this, makeNameFormat("player/name")};
    /// The name and colour that went with each set of keys and each pad in versus.
    Setting<QJsonObject> regulars{this, jsonAt("versus/players")};
    /// Where the player was, as the mode saved it.
    Setting<QJsonObject> mode{this, jsonAt("player/mode")};
    Setting<Placement> mainWindow{this, makePlacementFormat("window")};
    Setting<Placement> editorWindow{this, makePlacementFormat("editor")};

    /// The difficulty and the twists, for an ordinary snake.
    Rules rules() const
    {
        return {.wrap = wrap(), .tickMs = tickMs(), .speedUp = speedUp(), .twists = twists()};
    }
    Category customGame() const;
    SnakeLook snakeLook() const { return {snakeColour(), snakePattern(), fruit()}; }
    std::vector<const AnySetting *> difficultySettings() const { return {&tickMs, &wrap, &speedUp}; }
    std::vector<const AnySetting *> customGameSettings() const { return {&board, &food, &length, &bite}; }

    /// Makes this the custom game and the difficulty, without saving.
    void overrideForLaunch(const Category &game);

signals:
    void edited(const QVariantMap &values);
};
