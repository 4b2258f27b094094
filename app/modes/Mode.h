#pragma once

#include "app/modes/Command.h"
#include "app/modes/GameResult.h"
#include "app/settings/Settings.h"
#include "model/GameModel.h"
#include "view/panel/PanelContent.h"

class Mode;
using SharedMode = std::shared_ptr<Mode>;

/// What a mode may know and ask for.
class ModeHost
{
public:
    /// Gives the time in UTC.
    using Calendar = std::function<QDateTime()>;

    ModeHost(const Settings &settings, const RecordBook &records, Calendar calendar)
        : m_settings(settings), m_records(records), m_calendar(std::move(calendar))
    {
    }
    virtual ~ModeHost() = default;
    Q_DISABLE_COPY_MOVE(ModeHost)

    const Settings &settings() const { return m_settings; }
    const RecordBook &records() const { return m_records; }
    QDateTime now() const { return m_calendar(); }
    /// In UTC, which decides the daily challenge.
    QDate today() const { return now().date(); }
    QDate localDate() const { return now().toLocalTime().date(); }

    virtual void start(SharedMode mode) = 0;
    virtual void trigger(Command command) = 0;

    Choice makeChoice(ChoiceId id, const QString &text, Command command, const QString &key = {})
    {
        return {id, text, [this, command] { trigger(command); }, key};
    }

private:
    const Settings &m_settings;
    const RecordBook &m_records;
    Calendar m_calendar;
};

/// A mode's tile on the Games page.
struct ModeEntry {
    TileContent tile;
    QString description;
    std::variant<SharedMode, Command> target;
};

/// The row of a class of modes. Modes.cpp lists them.
struct ModeType {
    const char *key;
    /// Reads what Mode::save() wrote. For unusable data it returns null or throws Refusal.
    SharedMode (*restore)(ModeHost &host, const QJsonObject &saved);
    /// The next launch opens in it even when no game is under way.
    bool isLasting = false;
    /// Null if it has no tile.
    ModeEntry (*createEntry)(ModeHost &host) = nullptr;
    /// The ready boards of other modes show its tile.
    bool isLinked = false;
};

/// Why each of the player's settings has no effect in a mode; empty where it has.
struct SettingLocks {
    QString speed{};
    QString wrap{};
    QString twists{};
    QString stepMode{};

    static SettingLocks lockRules(const QString &reason) { return {reason, reason, reason}; }
    static SettingLocks lockAll(const QString &reason) { return {reason, reason, reason, reason}; }
};

/// All that code outside this directory knows of a mode.
struct ModeInfo {
    /// Opens the list or page on which it is chosen.
    Command list = Command::NewGame;
    SettingLocks locks{};
    /// Its theme unless the player has chosen one; empty for the usual.
    QString themeKey{};
    /// None gives each game a fresh one.
    std::optional<Seed> seed{};
    SharedTimeline ghost{};
    /// Its panel follows every move, and its category's fastest win is loaded.
    bool isAgainstTheClock = false;
    bool isCustomGame = false;
    /// The stage that the map opens on.
    const BuiltInLevel *stage = nullptr;
    /// Who steers each snake; empty if one person steers the first with any device.
    LineUp lineUp{};

    /// The snake that `controller` steers.
    std::optional<int> findSnake(Controller controller) const;
    /// Whether all people of the line-up have crashed.
    bool hasOnlyBotsLeft(const WorldState &world) const;
};

/// What Mode::describe() looks at.
struct PlayStatus {
    const GameModel &model;
    /// None until the game has ended.
    const std::optional<GameResult> &result;
    /// The fastest earlier win, in a mode that is against the clock; otherwise null.
    SharedTimeline bestGame;
    /// Which game of its category this is, from 1.
    int attempt;
};

/// A way to play. It has no widget.
class Mode
{
public:
    Mode(ModeHost &host, const ModeType &type) : m_host(host), m_type(type) {}
    virtual ~Mode() = default;
    Q_DISABLE_COPY_MOVE(Mode)

    const ModeType &type() const { return m_type; }
    /// Of the next game, in step mode if that is on, and with a snake that fits.
    Category category() const;
    /// Why `setting` has no effect here; empty if it has.
    QString describeSettingLock(RuleSetting setting) const;

    virtual ModeInfo info() const = 0;
    /// What ModeType::restore needs.
    virtual QJsonObject save() const { return {}; }
    virtual Game createGame() { return Game(createSetup()); }
    /// The player has changed the board, the food or the snake in Preferences.
    virtual void applyCustomGame() {}
    /// Called once when `game` has ended, before it is stored or described.
    virtual void finishGame(const Game &, GameResult &) {}
    /// Adjusts what the panel says about an ordinary game.
    virtual void describe(const PlayStatus &, PanelContent &) const {}

protected:
    virtual Category baseCategory() const = 0;

    ModeHost &host() const { return m_host; }
    Setup createSetup() const;
    /// Makes the panel's last button open the page of `command`, if there is such a button.
    void setLeaveChoice(PanelContent &content, const QString &text, Command command) const
    {
        content.replaceChoice(m_host.makeChoice(ChoiceId::Leave, text, command));
    }

private:
    ModeHost &m_host;
    const ModeType &m_type;
};

/// A level with its title, as a mode saves it. Reading throws Refusal.
QJsonObject levelToJson(const Level &level);
Level levelFromJson(const QJsonValue &json);
