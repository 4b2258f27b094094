#pragma once

#include "app/levels/Catalogue.h"
#include "app/modes/Mode.h"

extern const ModeType modeTypeEpilogue;

/// The adventure's ending: a victory lap in which nothing can go wrong, while the panel looks back.
class Epilogue : public Mode
{
public:
    explicit Epilogue(ModeHost &host) : Mode(host, modeTypeEpilogue) {}
    static SharedMode restore(ModeHost &host, const QJsonObject &)
    {
        return std::make_shared<Epilogue>(host);
    }

    ModeInfo info() const override;
    void finishGame(const Game &, GameResult &result) override { result.isPraised = true; }
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override { return epilogue().category().playedAs(Kind::Practice); }
};

/// A snake in a world's colours, with the pattern that it earns.
Picture rewardOf(const World &world);
