#include "view/board/BoardWidget.h"

#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/board/DevicePixels.h"
#include "view/board/Guides.h"
#include "view/board/Scenery.h"
#include "view/style/Accessibility.h"
#include "view/style/Retranslate.h"

#include <QPaintEvent>

BoardWidget::BoardWidget(const GameModel &model, const GameSignals &source, QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    connect(&m_frames, &FrameClock::frameDue, this, &BoardWidget::showFrame);
    setAccessibleRole(this, QAccessible::Canvas);
    m_animator.setShowsGrowth(m_theme.landscape != Landscape::None);
    setModel(model, source);
    keepTranslated(this, [this] {
        describe();
        // Points are drawn in the language's digits.
        m_painter.reset();
    });
}

void BoardWidget::setModel(const GameModel &model, const GameSignals &source)
{
    if (m_source)
        m_source->disconnect(this);
    m_source = &source;
    m_model = &model;
    connect(m_source, &GameSignals::loaded, this, &BoardWidget::onLoaded);
    connect(m_source, &GameSignals::phaseChanged, this, &BoardWidget::describe);
    connect(m_source, &GameSignals::skippedAhead, this, &BoardWidget::restartAnimation);
    connect(m_source, &GameSignals::moved, this, &BoardWidget::onMoved);
    connect(m_source, &GameSignals::intentChanged, this, &BoardWidget::onIntentChanged);
    onLoaded();
}

void BoardWidget::setTheme(const Theme &theme)
{
    m_theme = theme;
    m_animator.setShowsGrowth(theme.landscape != Landscape::None);
    m_painter.reset();
    noteChange();
}

void BoardWidget::setMotion(Animator::Motion motion)
{
    m_animator.setMotion(motion);
    m_ghostAnimator.setMotion(motion);
    restartAnimation();
}

void BoardWidget::setShowsPlan(bool shows)
{
    if (std::exchange(m_showsPlan, shows) != shows)
        noteChange();
}

void BoardWidget::setWayOut(const std::vector<Cell> &cells)
{
    if (std::exchange(m_wayOut, cells) != cells)
        noteChange();
}

void BoardWidget::setBestToBeat(int score)
{
    if (std::exchange(m_bestToBeat, score) != score)
        noteChange();
}

void BoardWidget::celebrate()
{
    m_animator.celebrate(m_model->now(), m_starCount);
    noteChange();
}

bool BoardWidget::skipCelebration()
{
    const bool wasLanding = m_animator.skipCelebration(m_model->now());
    noteChange();
    return wasLanding;
}

void BoardWidget::markNewBest()
{
    m_animator.markNewBest(m_model->now());
    showRibbon(Tr::tr("New best!"), Effect::Ribbon);
}

void BoardWidget::markMedal(Medal medal)
{
    showRibbon(titleOf(medal), Effect::Ribbon);
}

void BoardWidget::showRibbon(const QString &text, Effect sound)
{
    m_animator.showRibbon(text, m_model->now());
    noteChange();
    emit soundRequested(sound);
}

QRect BoardWidget::getCanvas() const
{
    const double scale = devicePixelRatioF();
    return QTransform::fromScale(scale, scale).mapRect(grown(rect(), -getCanvasMargin(size())));
}

QRect BoardWidget::space() const
{
    const int side = std::min(width(), height());
    const int margin =
        std::max(4, m_theme.landscape == Landscape::None ? side / 32
                                                         : getCanvasMargin(size()) + getVergeWidth(size()));
    return rect().adjusted(margin, margin, -margin, -margin);
}

QRect BoardWidget::boardRect() const
{
    return toWidget(fittedLayout().bounds());
}

QRect BoardWidget::rectOf(Cell cell) const
{
    return toWidget(fittedLayout().rectOf(cell));
}

void BoardWidget::showFrame()
{
    // The timer's jitter would show in the motion, so the picture is that of the beat.
    const Instant beat = m_frames.beatNearest(m_model->now());
    // Unlike update(), this costs no further turn of the event loop.
    repaint(compose(beat));
    m_frames.present();
    if (m_animator.isMoving(beat))
        m_frames.follow(beat, m_model->now());
}

void BoardWidget::noteChange()
{
    update(compose(m_model->now()));
    m_frames.request(m_model->now());
}

QRegion BoardWidget::compose(Instant now)
{
    const Scene former = std::exchange(m_scene, m_animator.sceneAt(now));
    if (m_theme.landscape != Landscape::None)
        addBestToBeat(m_scene, m_bestToBeat);
    // On a small board a label would hide the snake, and the panel says the same.
    if (constexpr int minLabelledWidth = 240; boardRect().width() < minLabelledWidth)
        std::erase_if(m_scene.captions,
                      [](const Caption &caption) { return caption.style == Caption::Style::Label; });
    if (m_showsPlan)
        addPlan(m_scene, m_model->plannedPath());
    addWayOut(m_scene, m_wayOut);
    const bool isWaiting =
        m_model->world().awaitsInput() && !m_model->world().isChoosing() && !m_model->hasEnded();
    if ((m_model->world().ticks == 0 || isWaiting) && m_model->world().snakeCount() == 1
        && !m_model->hasPilot(0) && !m_model->game().category().isTurnBased())
        addWaysToStart(m_scene);
    if (m_model->ghost()) {
        Pose ghost = m_ghostAnimator.sceneAt(now).poses.front();
        ghost.isPhantom = true;
        ghost.skin = Pose::ghostSkin;
        ghost.recoil = 0;
        m_scene.poses.insert(m_scene.poses.begin(), ghost);
    }
    const bool isLeaving =
        std::ranges::any_of(former.poses, [](const Pose &pose) { return pose.tailLag < 0; })
        || m_scene.poses.back().tailLag < 0;
    if (updatePainter())
        update();
    QRegion changed =
        former.shake != m_scene.shake || former.growth != m_scene.growth || isLeaving ? rect() : QRect();
    for (const QRect &area : m_damage.advanceTo(m_scene, m_painter->sprites()))
        changed += grown(covering(area, 1 / devicePixelRatioF()), m_scene.shake.isNull() ? 0 : 1)
                       .translated(m_scene.shake);
    if (std::vector<NameTag> tags = nameTags(); tags != m_tags) {
        for (const NameTag &tag : std::exchange(m_tags, tags))
            changed += tag.area;
        for (const NameTag &tag : tags)
            changed += tag.area;
    }
    return changed;
}

std::vector<NameTag> BoardWidget::nameTags() const
{
    return m_model->game().setup().names.isEmpty()
               ? std::vector<NameTag>()
               : nameTagsOf(m_model->game(), m_theme, font(), boardRect());
}

void BoardWidget::paintEvent(QPaintEvent *event)
{
    std::vector<QRect> areas;
    for (const QRect &rect : event->region())
        areas.push_back(covering(rect, devicePixelRatioF()));
    if (updatePainter() && event->region() != rect())
        update();
    BoardPainter &board = *m_painter;
    QPainter target(this);
    target.save();
    useDevicePixels(target);
    const QPoint shake = m_scene.shake * devicePixelRatioF();
    target.translate(shake);
    for (const QRect &area : merged(areas))
        board.paint(target, m_scene, area.translated(-shake));
    target.restore();
    for (const NameTag &tag : m_tags = nameTags())
        tag.paint(target, font());
}

void BoardWidget::showEvent(QShowEvent *)
{
    m_frames.pace(this);
}

void BoardWidget::hideEvent(QHideEvent *)
{
    m_frames.pace(nullptr);
}

BoardLayout BoardWidget::fittedLayout() const
{
    const double scale = devicePixelRatioF();
    const QSize cells = m_model->world().board.size();
    // Half a cell of frame on every side is left for the mark of a crash into the edge.
    const int halfCell = BoardLayout::fitted(cells + QSize(1, 1), rect()).cell / 2;
    return BoardLayout::fitted(
        cells, QTransform::fromScale(scale, scale).mapRect(space() & grown(rect(), -halfCell)));
}

QRect BoardWidget::toWidget(const QRect &pixels) const
{
    const double scale = 1 / devicePixelRatioF();
    return QTransform::fromScale(scale, scale).mapRect(pixels);
}

bool BoardWidget::updatePainter()
{
    // Checked at each use, because a move to a screen with another scale sends no resize event.
    const BoardLayout layout = fittedLayout();
    const bool isStale = !m_painter || m_painter->layout() != layout;
    if (isStale) {
        if (m_painter && m_painter->layout().cell == layout.cell && m_painter->layout().cells == layout.cells)
            m_painter->sprites().setOrigin(layout.origin);
        else
            m_painter.emplace(m_theme, layout);
        m_damage.advanceTo(m_scene, m_painter->sprites());
    }
    m_painter->setCanvas(getCanvas());
    return isStale;
}

void BoardWidget::onLoaded()
{
    restartAnimation();
    describe();
    emit loaded();
}

void BoardWidget::describe()
{
    setAccessibleName(Tr::tr("Board, %1").arg(titleOf(m_model->world().board.size())));
    setAccessibleDescription(spokenState(m_model->world()));
}

void BoardWidget::restartAnimation()
{
    m_animator.reset(m_model->world());
    if (m_model->ghost())
        m_ghostAnimator.reset(m_model->ghost()->world());
    noteChange();
    update();
}

Instant BoardWidget::timeOfMove() const
{
    // A punctual move glides from when it was due, so that one glide runs evenly into the next.
    constexpr Milliseconds jitter = 5ms;
    const Instant now = m_model->now();
    const Instant due = m_model->nextWakeUp().value_or(now);
    return std::chrono::abs(now - due) <= jitter ? due : now;
}

void BoardWidget::onMoved(const GameEvents &events)
{
    const Instant time = timeOfMove();
    // A choice is on show for long, but the move before it is not.
    m_animator.noteMove(events, time,
                        m_model->world().isChoosing() ? m_model->world().tickDuration
                                                      : m_model->moveDuration());
    if (const Growth growth = getGrowth(m_model->world());
        growth > m_scene.growth && m_theme.landscape != Landscape::None && m_model->world().meals > 1)
        showRibbon(Tr::tr("Length %L1").arg(growthLengths.at(std::to_underlying(growth))), Effect::Growth);
    if (m_model->ghost())
        m_ghostAnimator.noteMove(m_model->ghost()->events(), time, m_model->moveDuration());
    const bool ghostChanged = m_model->ghost() && containsEvent<SnakeReshaped>(m_model->ghost()->events());
    if (containsEvent<SnakeReshaped, SnakeCrashed, SnakeCut, RoomEntered>(events) || ghostChanged
        || m_model->world().outcome != Outcome::Playing)
        update();
    // At the speed of the clock, a screen reader could only babble.
    if (m_model->waitsForPlayer() || !m_model->isRunning())
        describe();
    onIntentChanged();
    if (containsEvent<RoomEntered>(events))
        emit loaded();
}

void BoardWidget::onIntentChanged()
{
    for (int snake = 0; snake < m_model->world().snakeCount(); ++snake)
        m_animator.setIntent(snake, m_model->intent(snake));
    noteChange();
}
