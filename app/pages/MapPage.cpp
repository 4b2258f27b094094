#include "app/pages/MapPage.h"

#include "app/modes/Adventure.h"
#include "app/modes/Epilogue.h"
#include "app/modes/LevelContent.h"
#include "app/records/Progress.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/pages/WorldStrip.h"
#include "view/style/Retranslate.h"
#include "view/style/Text.h"

#include <QBoxLayout>
#include <QScrollArea>

MapPage::MapPage(Profile &profile, PlayController &play)
    : m_records(profile.book()), m_play(play), m_ownLevels(profile), m_total(new Text),
      m_ending(addButton(QT_TRANSLATE_NOOP("Snake", "The Way Home"),
                         [this] { m_play.start(std::make_shared<Epilogue>(m_play.session())); })),
      m_remix(addButton(QT_TRANSLATE_NOOP("Snake", "Remix"), [this] { m_ownLevels.remix(*m_stage); })),
      m_start(addButton(QT_TRANSLATE_NOOP("Snake", "Play"), [this] { this->play(*m_stage); }))
{
    m_total->setLook({1.4, Role::accent, QFont::Bold, Qt::AlignTrailing});
    addToHeader(m_total);
    m_start->setEmphasis(FlatButton::Emphasis::Main);
    for (const World &world : worlds())
        addWorld(world);
    connect(&m_ownLevels, &OwnLevels::editRequested, this, &MapPage::editRequested);
    connect(&profile.records(), &Records::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    keepTranslated(this, [this] { refresh(); });
}

void MapPage::open()
{
    const BuiltInLevel *played = m_play.session().mode().info().stage;
    m_stage = played ? played : &nextIn(m_records, stages());
    StageButton &button = buttonOf(*m_stage);
    setFocusProxy(&button);
    refresh();
    // Only then is the page laid out.
    QTimer::singleShot(0, &button,
                       [this, &button] { findChild<QScrollArea *>()->ensureWidgetVisible(&button); });
}

void MapPage::addWorld(const World &world)
{
    m_strips += new WorldStrip(Theme::load(world.look()), pictureOfMechanic(world.emblem, world.look()),
                               rewardOf(world), static_cast<int>(world.stages.size()));
    body().addWidget(m_strips.last(), 1);
    keepTranslated(m_strips.last(), [strip = m_strips.last()] {
        strip->setToolTip(Tr::tr("Clear all ten stages to earn this pattern for your snake."));
    });
    for (const BuiltInLevel &stage : world.stages) {
        connect(&buttonOf(stage), &StageButton::considered, this, [this, &stage] { describe(stage); });
        connect(&buttonOf(stage), &QPushButton::clicked, this, [this, &stage] { play(stage); });
    }
}

void MapPage::refresh()
{
    const auto tally = [this](std::span<const BuiltInLevel> levels) {
        return "★ " + Tr::tr("%L1 of %L2").arg(starsIn(m_records, levels)).arg(levels.size() * maxStars);
    };
    setTitle(Tr::tr("Adventure"));
    m_total->setText(tally(stages()));
    m_ending->setVisible(m_records.stars(stages().back()) > 0);
    const BuiltInLevel &next = nextIn(m_records, stages());
    for (int index = 0; const World &world : worlds()) {
        m_strips[index]->setFinished(isFinished(m_records, world));
        m_strips[index++]->setTexts(Tr::tr(world.title), isOpen(m_records, world)
                                                             ? tally(world.stages)
                                                             : Tr::tr("Opens at %L1 ★").arg(world.opensAt));
        for (const BuiltInLevel &stage : world.stages) {
            using enum StageButton::State;
            const int stars = m_records.stars(stage);
            const StageButton::State state = !isOpen(m_records, stage)       ? Locked
                                             : &stage == &next && stars == 0 ? Next
                                                                             : Open;
            buttonOf(stage).setState(state, stars);
            buttonOf(stage).setAccessibleName(
                caption({stage.numberedTitle(&stage - world.stages.data()),
                         state == Locked ? Tr::tr("Locked") : Tr::tr("%Ln star(s)", nullptr, stars)}));
        }
    }
    describe(*m_stage);
}

void MapPage::describe(const BuiltInLevel &stage)
{
    m_stage = &stage;
    const World &world = worldOf(stage);
    const bool canPlay = isOpen(m_records, stage);
    const QString why = isOpen(m_records, world) ? Tr::tr("Clear the stages before it to open it.")
                                                 : Tr::tr("Opens at %L1 ★").arg(world.opensAt);
    status().setText(caption({titleOf(stage.level), canPlay ? goalText(stage.category()) : Tr::tr("Locked")})
                     + u'\n' + (canPlay ? Tr::tr(stage.idea) : why));
    m_remix->setEnabled(canPlay);
    m_start->setEnabled(canPlay);
}

void MapPage::play(const BuiltInLevel &stage)
{
    describe(stage);
    if (isOpen(m_records, stage))
        m_play.start(std::make_shared<Adventure>(m_play.session(), stage));
}

StageButton &MapPage::buttonOf(const BuiltInLevel &stage) const
{
    const World &world = worldOf(stage);
    return m_strips[&world - worlds().data()]->stage(static_cast<int>(&stage - world.stages.data()));
}
