#pragma once

#include "app/modes/Mode.h"

extern const ModeType modeTypeExpedition;

/// One run after another.
class Expedition : public Mode
{
public:
    struct Config {
        int rank = 1;
        int starter = 0;
        /// Today's run, which decides all the rest.
        bool isDaily = false;
        /// It makes every run the same, and a race.
        std::optional<Seed> seed{};
        /// In place of the player's speed.
        std::optional<int> tickMs{};
    };

    Expedition(ModeHost &host, const Config &config) : Mode(host, modeTypeExpedition), m_config(config) {}
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);
    /// For further runs of `category`.
    static SharedMode create(ModeHost &host, const Category &category);

    ModeInfo info() const override;
    QJsonObject save() const override;
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override;

private:
    Config m_config;
};
