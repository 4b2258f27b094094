#include "app/pages/ExpeditionPage.h"

#include "app/pages/OptionSegments.h"
#include "app/records/RunProgress.h"
#include "model/base/Tr.h"
#include "model/expedition/Edition.h"
#include "model/expedition/Perk.h"
#include "model/formats/CategoryFormat.h"
#include "model/text/Wording.h"
#include "view/board/RunPictures.h"
#include "view/pages/TileList.h"
#include "view/style/FlatButton.h"
#include "view/style/Text.h"

ExpeditionPage::ExpeditionPage(Profile &profile, PlayController &play)
    : m_profile(profile), m_play(play), m_tabs(new Segments),
      m_starters(new TileList(TileShape::Card, {11, 15}, TileList::Length::ShowsAll)), m_ranks(new Segments),
      m_rankText(new Text), m_difficulty(offer(new Segments, difficultyOptions(profile.settings()))),
      m_bosses(new TileList(TileShape::Card, {9, 12.5}, TileList::Length::ShowsAll)),
      m_collection(new TileList(TileShape::Row, {21, 5.4}, TileList::Length::ScrollsIfRoomy)),
      m_daily(addButton(QT_TRANSLATE_NOOP("Snake", "Daily Run"),
                        [this] {
                            m_play.start(std::make_shared<Expedition>(m_play.session(),
                                                                      Expedition::Config{.isDaily = true}));
                        })),
      m_resume(addButton(QT_TRANSLATE_NOOP("Snake", "Resume"), [this] { m_play.reopen(m_unfinishedRun); })),
      m_start(addButton(QT_TRANSLATE_NOOP("Snake", "Play"), [this] {
          m_play.start(std::make_shared<Expedition>(m_play.session(), getConfig()));
      }))
{
    addToHeader(m_tabs);
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_starters, m_difficulty, m_ranks, m_rankText, m_bosses})
        body().addWidget(part);
    body().addWidget(m_collection, 100);
    body().addStretch(1);
    m_start->setEmphasis(FlatButton::Emphasis::Main);
    m_starters->setObjectName("starters");
    m_starters->setMarksCurrent(true);
    m_collection->setObjectName("collection");
    m_bosses->setObjectName("bosses");
    m_bosses->setFocusPolicy(Qt::NoFocus);
    m_bosses->setAttribute(Qt::WA_TransparentForMouseEvents);

    connect(m_tabs, &Segments::chosen, this, [this](int index) {
        const bool tabsHaveFocus = m_tabs->isAncestorOf(focusWidget());
        m_tab = static_cast<Tab>(index);
        refresh();
        if (!tabsHaveFocus)
            setFocus();
    });
    connect(m_ranks, &Segments::chosen, this, [this](int index) {
        m_rank = index + 1;
        refresh();
    });
    connect(m_starters, &TileList::currentRowChanged, this, &ExpeditionPage::describeStarter);
    connect(m_starters, &TileList::confirmed, m_start, &QPushButton::click);
    const auto refreshIfVisible = [this] {
        if (isVisible())
            refresh();
    };
    connect(&profile.records(), &Records::changed, this, refreshIfVisible);
    connect(&profile.settings(), &Settings::edited, this, refreshIfVisible);
    connect(this, &Page::resumed, this, refreshIfVisible);
    keepTranslated(this, [this] { refresh(); });
}

void ExpeditionPage::open()
{
    const Category played = m_play.session().mode().category();
    const bool continuesChoice = played.isRun() && !played.day.isValid() && !played.seed;
    m_tab = Tab::Start;
    m_rank = continuesChoice ? played.rules.rank : m_rank;
    refresh();
    if (continuesChoice)
        m_starters->setCurrent(played.rules.starter);
}

Expedition::Config ExpeditionPage::getConfig() const
{
    return {m_rank, m_starters->current().value_or(0)};
}

void ExpeditionPage::refresh()
{
    const RunProgress progress(m_profile.book());
    const bool isStart = m_tab == Tab::Start;
    setTitle(Tr::tr("Expedition"));
    m_tabs->setTexts({Tr::tr("Camp"), Tr::tr("Collection")});
    m_tabs->setCurrent(std::to_underlying(m_tab));
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_starters, m_difficulty, m_rankText, m_daily, m_start})
        part->setVisible(isStart);
    m_ranks->setVisible(isStart && progress.highestOpenRank > 1);
    m_bosses->setVisible(isStart && !isCramped());
    m_collection->setVisible(!isStart);
    setFocusProxy(isStart ? m_starters : m_collection);
    m_resume->hide();
    if (!isStart)
        return listCollection();

    m_rank = std::min(m_rank, progress.highestOpenRank);
    QStringList rankTexts;
    QStringList hardships;
    for (int rank = 1; rank <= progress.highestOpenRank; ++rank) {
        rankTexts += formatRunRank(rank);
        hardships += rank <= m_rank ? Tr::tr(getRankDescription(rank)) : QString();
    }
    m_ranks->setTexts(rankTexts);
    m_ranks->setCurrent(m_rank - 1);
    m_rankText->setText(hardships.join(u' ').trimmed());
    m_starters->setAccessibleName(Tr::tr("Your Snake"));
    m_starters->setTileHeight(isCramped() ? 7.5 : m_ranks->isHidden() ? 16 : 13);
    m_starters->setTiles(static_cast<int>(getStarters().size()), [this, progress](int row) {
        TileContent tile{Tr::tr(getStarters()[row].title), Tr::tr("Locked"), makeStarterPicture(row)};
        const int best = m_profile.book().best(keyOf(Expedition(m_play.session(), {m_rank, row}).category()));
        tile.isDimmed = !progress.isStarterOpen(row);
        if (tile.isDimmed)
            tile.badgeIcon = icon("lock");
        else
            tile.text = best > 0 ? Tr::tr("Best %L1").arg(best) : Tr::tr("No score yet");
        return tile;
    });
    listBosses(progress.discoveries);
    describeStarter();
}

void ExpeditionPage::listBosses(const Discoveries &discoveries)
{
    m_bosses->setAccessibleName(Tr::tr("Collection"));
    m_bosses->setTiles(static_cast<int>(getRunWorlds().size()), [discoveries](int row) {
        const RunWorld &world = getRunWorlds()[row];
        const bool isMet = discoveries.creatures[std::to_underlying(world.boss)];
        return TileContent{.title = Tr::tr(world.title),
                           .text = isMet ? Tr::tr(objectOf(world.boss).title) : Tr::tr("Not met yet"),
                           .picture = makeBossPicture(world),
                           .isDimmed = !isMet};
    });
}

void ExpeditionPage::describeStarter()
{
    const int index = getConfig().starter;
    const Starter &starter = getStarters()[index];
    const bool isOpen = RunProgress(m_profile.book()).isStarterOpen(index);
    QStringList parts{Tr::tr("Length %L1").arg(starter.length)};
    for (const PerkId id : starter.perks)
        parts += Tr::tr(getPerk(id).title);
    status().setText(
        Tr::tr(starter.description) + u'\n'
        + (isOpen ? caption(parts) : Tr::tr("Finish room %L1 to open it.").arg(starter.requiredRoomCount)));
    m_start->setEnabled(isOpen);
    findUnfinishedRun();
}

void ExpeditionPage::findUnfinishedRun()
{
    const auto getKey = [this] { return keyOf(Expedition(m_play.session(), getConfig()).category()); };
    const GameModel &model = m_play.session().model();
    const bool isOnBoard = model.world().run && model.world().ticks > 0 && !model.hasEnded();
    m_unfinishedRun = m_play.session().autosaver().id();
    m_resume->setVisible(isOnBoard);
    if (isOnBoard)
        return;
    whenDone(m_profile.records().findLatestGame(getKey(), getKey()), this,
             [this, getKey](const std::optional<GameRow> &run) {
                 if (!run || run->category != getKey() || run->outcome != Outcome::Playing
                     || m_tab != Tab::Start)
                     return;
                 m_unfinishedRun = run->id;
                 m_resume->show();
             });
}

void ExpeditionPage::listCollection()
{
    const Discoveries discoveries = RunProgress(m_profile.book()).discoveries;
    std::vector<TileContent> tiles;
    const auto add = [&](bool isMet, const char *title, const char *text, const Picture &picture) {
        if (isMet)
            tiles.push_back({.title = Tr::tr(title), .text = Tr::tr(text), .picture = picture});
        else
            tiles.push_back(
                {.title = "?", .text = Tr::tr("Not met yet"), .picture = picture, .isDimmed = true});
    };
    for (const BoardObject &object : boardObjects()) {
        if (object.habit && !object.habit->owner)
            add(discoveries.creatures[std::to_underlying(object.type)], object.title, object.habit->hint,
                makeCreaturePicture(object.type));
    }
    for (const PerkId id : listPerkIds())
        add(discoveries.perks[std::to_underlying(id)], getPerk(id).title, getPerk(id).description,
            getPerkIcon(id));
    m_collection->setAccessibleName(Tr::tr("Collection"));
    m_collection->setTiles(static_cast<int>(tiles.size()), [tiles](int row) { return tiles[row]; });
    status().setText(
        Tr::tr("%L1 of %L2").arg(std::ranges::count(tiles, false, &TileContent::isDimmed)).arg(tiles.size()));
}
