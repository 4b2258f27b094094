#include "app/settings/Options.h"

#include "app/platform/Language.h"
#include "model/base/Tr.h"
#include "model/rules/Presets.h"
#include "model/text/Wording.h"
#include "view/style/Theme.h"

namespace {

Options automaticOr(Setting<QString> &setting)
{
    return {{&setting}, {optionFor(setting, {}, [] { return Tr::tr("Automatic"); })}};
}

} // namespace

Options makeSwitchOptions(Setting<bool> &setting)
{
    return {{&setting}, {{{}, std::cref(setting), [&setting] { setting.set(!setting()); }}}};
}

Options makeSwitchOptions(Setting<bool> &setting, const EffectiveRules &effective, bool Rules::*rule)
{
    return {{&effective},
            {{{},
              [&effective, rule] { return effective().*rule; },
              makeSwitchOptions(setting).list.front().choose}}};
}

Options difficultyOptions(Settings &settings, const EffectiveRules *effective)
{
    Options options{effective ? std::vector<const AnySetting *>{effective} : settings.difficultySettings()};
    for (const Difficulty &difficulty : difficulties()) {
        options.list.push_back({[&difficulty] { return Tr::tr(difficulty.title); },
                                [&, effective] {
                                    return difficultyOf(effective ? (*effective)() : settings.rules())
                                           == &difficulty;
                                },
                                [&] {
                                    settings.tickMs.set(difficulty.tickMs);
                                    settings.wrap.set(difficulty.wrap);
                                    settings.speedUp.set(difficulty.speedUp);
                                }});
    }
    return options;
}

Options speedOptions(Settings &settings, const EffectiveRules &effective)
{
    Options options{{&effective}};
    for (const Speed &speed : speeds()) {
        options.list.push_back(optionFor(settings.tickMs, speed.tickMs, [&speed] {
            return QStringLiteral("%1 (%2)").arg(Tr::tr(speed.title), Tr::tr("%L1 ms").arg(speed.tickMs));
        }));
        options.list.back().isChosen = [&] { return effective().tickMs == speed.tickMs; };
    }
    return options;
}

Options languageOptions(Settings &settings)
{
    Options options{{&settings.language},
                    {optionFor(settings.language, {}, [] { return Tr::tr("Same as the System"); })}};
    for (const QString &code : Language::codes())
        options.list.push_back(optionFor(settings.language, code, [code] { return Language::nameOf(code); }));
    return options;
}

Options themeOptions(Settings &settings)
{
    Options options = automaticOr(settings.theme);
    for (const Theme &theme : Theme::all())
        options.list.push_back(
            optionFor(settings.theme, theme.key, [title = theme.title] { return Tr::tr(title); }));
    return options;
}

Options buttonOptions(Settings &settings)
{
    return {
        {&settings.buttons},
        {optionFor(settings.buttons, Buttons::WithTouchScreen, [] { return Tr::tr("On a touch screen"); }),
         optionFor(settings.buttons, Buttons::Always, [] { return Tr::tr("Always"); }),
         optionFor(settings.buttons, Buttons::Never, [] { return Tr::tr("Never"); })}};
}

Options lookOptions(Setting<QString> &setting, std::span<const LookOption> table)
{
    Options options = automaticOr(setting);
    for (const LookOption &look : table)
        options.list.push_back(optionFor(setting, look.key, [&look] { return Tr::tr(look.title); }));
    return options;
}

Options ghostOptions(Settings &settings)
{
    return {{&settings.trialGhost},
            {optionFor(settings.trialGhost, false, [] { return Tr::tr("No Ghost"); }),
             optionFor(settings.trialGhost, true, [] { return Tr::tr("Ghost of Your Best"); })}};
}
