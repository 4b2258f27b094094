#pragma once

#include "app/settings/Settings.h"

/// One value that the player can pick.
struct Option {
    std::function<QString()> text;
    std::function<bool()> isChosen;
    /// Null for one that only tells of a state.
    std::function<void()> choose;
};

/// Options that exclude each other. Menus, dialogs and pages offer the same lists, and so agree.
struct Options {
    /// The settings that decide which one is chosen.
    std::vector<const AnySetting *> settings;
    std::vector<Option> list{};
};

template <typename Value>
Option optionFor(Setting<Value> &setting, const std::type_identity_t<Value> &value,
                 std::function<QString()> text)
{
    return {std::move(text), [&setting, value] { return setting() == value; },
            [&setting, value] { setting.set(value); }};
}

/// The player's rules, with those that the game on the board locks replaced by its own. It is never saved.
using EffectiveRules = Setting<Rules>;

/// One option without a text, which toggles `setting`.
Options makeSwitchOptions(Setting<bool> &setting);
// Given `effective`, these show that in place of the player's settings.
Options makeSwitchOptions(Setting<bool> &setting, const EffectiveRules &effective, bool Rules::*rule);
Options difficultyOptions(Settings &settings, const EffectiveRules *effective = nullptr);
Options speedOptions(Settings &settings, const EffectiveRules &effective);
Options languageOptions(Settings &settings);
Options themeOptions(Settings &settings);
Options buttonOptions(Settings &settings);
Options lookOptions(Setting<QString> &setting, std::span<const LookOption> table);
Options ghostOptions(Settings &settings);
