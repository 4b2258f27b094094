#pragma once

#include "app/modes/Mode.h"
#include "model/formats/LevelFormat.h"

extern const ModeType modeTypeOwnLevel;

/// A player's level, with the rules that it brings. The rest follow the player's settings.
class OwnLevel : public Mode
{
public:
    /// `food` counts unless the level has its own. A seed makes every game a race.
    OwnLevel(ModeHost &host, Challenge challenge, int food = Rules().food, std::optional<Seed> seed = {},
             const ModeType &type = modeTypeOwnLevel)
        : Mode(host, type), m_challenge(std::move(challenge)), m_food(food), m_seed(seed)
    {
    }
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);

    ModeInfo info() const override;
    QJsonObject save() const override;
    void applyCustomGame() override { m_food = host().settings().food(); }
    void finishGame(const Game &game, GameResult &result) override;
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    const Challenge &challenge() const { return m_challenge; }
    /// Throws Refusal.
    static Challenge challengeIn(const QJsonObject &saved);
    static int foodIn(const QJsonObject &saved);
    Category baseCategory() const override;

private:
    Challenge m_challenge;
    int m_food;
    std::optional<Seed> m_seed;
};

/// Such as "By Zoé"; empty without an author.
QString bylineOf(const Challenge &challenge);
