#include "app/settings/Settings.h"

Settings::Settings(const QVariantMap &stored)
{
    const StoredValues values(stored);
    for (AnySetting *setting : findChildren<AnySetting *>()) {
        setting->load(values);
        connect(setting, &AnySetting::edited, this, &Settings::edited);
    }
}

Category Settings::customGame() const
{
    Category game{board(), rules()};
    game.rules.food = food();
    game.rules.length = length();
    game.rules.bite = bite();
    return game;
}

void Settings::overrideForLaunch(const Category &game)
{
    tickMs.overrideForLaunch(game.rules.tickMs);
    wrap.overrideForLaunch(game.rules.wrap);
    speedUp.overrideForLaunch(game.rules.speedUp);
    twists.overrideForLaunch(game.rules.twists);
    board.overrideForLaunch(game.level);
    food.overrideForLaunch(game.rules.food);
    length.overrideForLaunch(game.rules.length);
    bite.overrideForLaunch(game.rules.bite);
}
