#include "app/modes/LevelTrial.h"

#include "model/base/Tr.h"

void LevelTrial::describe(const PlayStatus &status, PanelContent &content) const
{
    OwnLevel::describe(status, content);
    content.links.clear();
    content.removeChoices({ChoiceId::AllGames, ChoiceId::Watch, ChoiceId::Share, ChoiceId::Leave});
    if (content.stage == PanelContent::Stage::Paused)
        content.removeChoices({ChoiceId::PlayAgain});
    content.choices.push_back(host().makeChoice(ChoiceId::Editor, Tr::tr("Back to Editor"),
                                                Command::LevelEditor, nameOf(Qt::CTRL | Qt::Key_E)));
    if (content.hasMainChoice())
        content.choices.push_back(host().makeChoice(ChoiceId::Leave, Tr::tr("Games"), Command::NewGame));
}

Category LevelTrial::baseCategory() const
{
    Category trial = OwnLevel::baseCategory().playedAs(Kind::Practice);
    // The twists of the author's last game would hide what the level itself is like.
    trial.rules.twists = challenge().headers.twists.value_or(TwistSet());
    return trial;
}

ModeInfo LevelTrial::info() const
{
    ModeInfo trial = OwnLevel::info();
    trial.locks.twists = Tr::tr("This level decides on the twists.");
    return trial;
}

constinit const ModeType modeTypeLevelTrial{.key = "trial", .restore = LevelTrial::restore};
