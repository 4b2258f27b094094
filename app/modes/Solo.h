#pragma once

#include "app/modes/Mode.h"
#include "model/rules/Presets.h"

extern const ModeType modeTypeSolo;

/// One snake that plays for a score: on a preset, on a level, or else in the player's custom game.
class Solo : public Mode
{
public:
    struct Ground {
        const Preset *preset = nullptr;
        std::optional<Level> level{};
        /// Of a maze that is made for one kind of edge.
        std::optional<bool> wrap{};
        /// It makes every game a race.
        std::optional<Seed> seed{};
        /// Pieces on a level.
        int food = Rules().food;
        /// Of a level from the command line. No setting holds them.
        int quota = 0;
        int seconds = 0;
    };

    Solo(ModeHost &host, Ground ground) : Mode(host, modeTypeSolo), m_ground(std::move(ground)) {}
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);
    /// For a player who has not chosen yet: the custom game, or the preset that is the same.
    static SharedMode usual(ModeHost &host);

    ModeInfo info() const override;
    QJsonObject save() const override;
    /// A preset gives way to the custom game. A level stays, and takes the food.
    void applyCustomGame() override;

protected:
    Category baseCategory() const override;

private:
    Ground m_ground;
};
