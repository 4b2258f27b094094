#pragma once

#include "app/modes/Mode.h"
#include "model/replay/Match.h"

extern const ModeType modeTypeVersus;

/// A match of rounds among people and bots, or a game that they play together.
class Versus : public Mode
{
public:
    /// A round that lasts this long goes to the highest score.
    static constexpr int roundSeconds = 120;

    struct Config {
        /// Two to maxVersusSnakes, with at least one person.
        LineUp lineUp = plainLineUp({Player::Person, Player::Wary});
        int winsNeeded = 3;
        /// One that has a versusDescription.
        ObjectiveId objectiveId = ObjectiveId::Score;
        /// The key of the arena's theme, if it has one.
        QString look{};

        int snakes() const { return static_cast<int>(lineUp.size()); }
    };

    /// `wrap` is that of an arena that is made for one kind of edge.
    Versus(ModeHost &host, Config config, Level arena, std::optional<bool> wrap = {})
        : Mode(host, modeTypeVersus), m_config(std::move(config)),
          m_match{m_config.winsNeeded, std::vector<int>(m_config.snakes())}, m_arena(std::move(arena)),
          m_wrap(wrap)
    {
    }
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);
    /// The people have the sets of keys in their order.
    static LineUp plainLineUp(const std::vector<Player> &players);
    /// Whether `current` is this same match, with some rounds won and the rest still to play.
    bool isUnderWayIn(const Mode &current) const;

    ModeInfo info() const override;
    QJsonObject save() const override;
    Game createGame() override;

    void finishGame(const Game &game, GameResult &result) override;
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override;

private:
    /// Each snake starts on the side where its keys are.
    std::vector<int> startsBySide() const;
    void addRoster(const GameModel &model, PanelContent &content) const;
    ResultSummary summarizeRound(const Game &game) const;

    Config m_config;
    Match m_match;
    Level m_arena;
    std::optional<bool> m_wrap;
};
