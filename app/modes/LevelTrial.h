#pragma once

#include "app/modes/OwnLevel.h"

extern const ModeType modeTypeLevelTrial;

/// A level from the editor, tried out as practice.
class LevelTrial : public OwnLevel
{
public:
    LevelTrial(ModeHost &host, Challenge challenge, int food = Rules().food)
        : OwnLevel(host, std::move(challenge), food, {}, modeTypeLevelTrial)
    {
    }
    static SharedMode restore(ModeHost &host, const QJsonObject &saved)
    {
        return std::make_shared<LevelTrial>(host, challengeIn(saved), foodIn(saved));
    }

    ModeInfo info() const override;
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override;
};
