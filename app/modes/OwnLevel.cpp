#include "app/modes/OwnLevel.h"

#include "app/modes/LevelContent.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/style/Theme.h"

SharedMode OwnLevel::restore(ModeHost &host, const QJsonObject &saved)
{
    return std::make_shared<OwnLevel>(host, challengeIn(saved), foodIn(saved));
}

Challenge OwnLevel::challengeIn(const QJsonObject &saved)
{
    return readChallenge(saved["file"].toString().toUtf8());
}

int OwnLevel::foodIn(const QJsonObject &saved)
{
    return std::clamp(saved["food"].toInt(), foodRule.min, foodRule.max);
}

QJsonObject OwnLevel::save() const
{
    return {{"file", QString::fromUtf8(toBytes(fileOf(m_challenge)))}, {"food", m_food}};
}

void OwnLevel::finishGame(const Game &game, GameResult &result)
{
    result.isPraised &= !game.category().hasGoal() || game.world().outcome == Outcome::Won;
}

void OwnLevel::describe(const PlayStatus &status, PanelContent &content) const
{
    const LevelHeaders &headers = m_challenge.headers;
    if (status.model.world().ticks == 0) {
        content.note = caption({content.note, bylineOf(m_challenge),
                                headers.look == info().themeKey
                                    ? QString()
                                    : Tr::tr("The look “%1” is unknown.").arg(headers.look)});
    }
    describeChallenge(m_challenge, status.model.game(), content);
}

Category OwnLevel::baseCategory() const
{
    Rules rules = host().settings().rules();
    rules.food = m_food;
    const Category category = m_challenge.category(rules);
    return m_seed ? category.racedOn(*m_seed) : category;
}

QString bylineOf(const Challenge &challenge)
{
    return challenge.headers.author.isEmpty() ? QString() : Tr::tr("By %1").arg(challenge.headers.author);
}

ModeInfo OwnLevel::info() const
{
    static const std::vector<Theme> themes = Theme::all();
    const LevelHeaders &headers = m_challenge.headers;
    const SettingLocks locks{.speed = headers.tickMs ? Tr::tr("This level has its own speed.") : QString(),
                             .wrap = headers.wrap ? Tr::tr("This level has its own edges.") : QString(),
                             .twists =
                                 headers.twists ? Tr::tr("This level decides on the twists.") : QString()};
    return {.list = Command::OwnLevels,
            .locks = headers.objective().isTurnBased
                         ? SettingLocks::lockAll(Tr::tr("This level has its own rules."))
                         : locks,
            .themeKey = std::ranges::contains(themes, headers.look, &Theme::key) ? headers.look : QString(),
            .seed = m_seed};
}

constinit const ModeType modeTypeOwnLevel{.key = "level", .restore = OwnLevel::restore, .isLasting = true};
