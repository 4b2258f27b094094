#include "view/panel/GameView.h"

#include "view/panel/OfferView.h"
#include "view/style/Navigation.h"
#include "view/style/Typeface.h"

#include <QKeyEvent>
#include <QStyle>

GameView::GameView(const GameModel &model, const GameSignals &source, QWidget *parent)
    : QWidget(parent), m_board(new BoardWidget(model, source, this)), m_heading(new Heading(this)),
      m_panel(new Panel(this))
{
    setFocusProxy(m_board);
    connect(m_board, &BoardWidget::loaded, this, &GameView::arrange);
    connect(m_panel, &Panel::finished, this, [this] {
        if (isVisible())
            setFocus();
    });
    m_offerDelay.setSingleShot(true);
    m_offerDelay.setInterval(900ms);
    connect(&m_offerDelay, &QTimer::timeout, this, &GameView::showOffers);
    m_board->installEventFilter(this);
    m_panel->installEventFilter(this);
}

void GameView::setTheme(const Theme &theme)
{
    m_theme = theme;
    m_board->setTheme(theme);
    m_panel->setTheme(theme);
    arrange();
}

void GameView::setContent(const PanelContent &content)
{
    const PanelContent &former = m_panel->content();
    const bool hasRoomEnded = content.offers && !former.offers && former.run && content.stage == former.stage;
    m_panel->setContent(content);
    if (hasRoomEnded)
        m_offerDelay.start();
    if (!content.offers || !m_offerDelay.isActive() || content.stage == PanelContent::Stage::Paused)
        showOffers();
    // Only while there is a name to type, or an input method would take the keys that steer.
    if (const bool takesText = content.summary && content.summary->signature;
        takesText != m_board->testAttribute(Qt::WA_InputMethodEnabled))
        m_board->setAttribute(Qt::WA_InputMethodEnabled, takesText);
    m_board->setWayOut(content.wayOut);
    m_board->setStarCount(content.starCount);
    m_board->setBestToBeat(content.bestToBeat);
    m_heading->setContent(m_panel->heading());
}

void GameView::setMotion(Animator::Motion motion)
{
    m_motion = motion;
    m_board->setMotion(motion);
}

bool GameView::isChoosing() const
{
    return m_offers && focusProxy() == m_offers;
}

void GameView::showOffers()
{
    const PanelContent &content = m_panel->content();
    m_offerDelay.stop();
    if (content.offers && !m_offers) {
        m_offers = new OfferView(this);
        m_offers->hide();
        arrange();
    }
    if (!m_offers)
        return;
    const bool hadKeys = isChoosing();
    setFocusProxy(content.offers && content.offers->choose ? static_cast<QWidget *>(m_offers) : m_board);
    if (hadKeys && !isChoosing() && isVisible())
        m_board->setFocus();
    // Tab and the arrows must not reach the buttons under the cards.
    m_panel->setVisible(!content.offers);
    m_offers->setAnimated(m_motion == Animator::Motion::Full);
    if (content.offers)
        m_offers->setContent(*content.offers, *content.run);
    else
        m_offers->hide();
}

void GameView::addBar(QWidget *bar)
{
    m_bars += bar;
    bar->setParent(this);
    bar->installEventFilter(this);
}

bool GameView::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange
        || event->type() == QEvent::LayoutDirectionChange)
        arrange();
    return QWidget::event(event);
}

bool GameView::eventFilter(QObject *watched, QEvent *event)
{
    if ((event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        && watched != m_panel)
        arrange();
    if (event->type() == QEvent::InputMethod && watched == m_board) {
        const QString text = static_cast<QInputMethodEvent *>(event)->commitString();
        if (!text.trimmed().isEmpty())
            typeName(text);
        else if (!text.isEmpty())
            m_panel->confirm();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const QKeyEvent &press = *static_cast<QKeyEvent *>(event);
    return watched == m_board ? handleBoardKey(press) : watched == m_panel && handlePanelKey(press);
}

void GameView::arrange()
{
    const int em = emOf(font());
    QRect room = rect();
    for (QWidget *bar : m_bars) {
        const int height = bar->isHidden() ? 0 : bar->sizeHint().height();
        room.adjust(0, 0, 0, -height);
        bar->setGeometry(0, room.bottom() + 1, width(), height);
    }
    if (m_offers)
        m_offers->setGeometry(room);
    const QSize cells = m_board->model().world().board.size();
    const auto boardIn = [&](QSize space) {
        return QSizeF(cells).scaled(space.expandedTo({1, 1}), Qt::KeepAspectRatio).toSize();
    };
    const auto place = [this](QWidget *part, const QRect &area) {
        part->setGeometry(QStyle::visualRect(layoutDirection(), rect(), area));
    };
    const int column = em * 47 / 2;
    const int heading = em * 39 / 10;
    const int strip = room.height() > 40 * em ? em * 19 / 2 : em * 11 / 2;
    const QSize beside = boardIn(room.size() - QSize(column, 0));
    const QSize between = boardIn(room.size() - QSize(0, heading + strip + em / 2));

    // The column says more, so it wins unless it costs the board much and leaves the cells small.
    const bool isRoomy = room.width() >= 60 * em && beside.width() * 2 >= cells.width() * em * 3;
    const bool isBeside = (isRoomy || beside.width() * 6 >= between.width() * 5) && room.height() >= 22 * em;
    m_roomForBoard = room.size() - (isBeside ? QSize(column, 0) : QSize(0, heading + strip + em / 2));
    m_panel->setPlace(isBeside ? Panel::Place::Beside : Panel::Place::Under);
    if (isBeside) {
        // A landscape fills all the room, and a plain frame keeps the panel close to the board.
        const int boardWidth = m_theme.landscape == Landscape::None ? beside.width() : room.width() - column;
        const int left = (room.width() - boardWidth - column) / 2;
        place(m_board, {left, 0, boardWidth, room.height()});
        const int margin = std::min(em * 5 / 4, room.height() / 32);
        const QRect side(left + boardWidth, margin, column - em * 5 / 4, room.height() - 2 * margin);
        place(m_heading, {side.topLeft(), QSize(side.width(), heading)});
        place(m_panel, side.adjusted(0, heading + em / 5, 0, 0));
    } else {
        const int sides = std::max(em / 2, (room.width() - std::max(between.width(), 36 * em)) / 2 + em / 2);
        const int under = std::min(room.height() - heading - between.height() - em / 2, 40 * em);
        const int top = (room.height() - heading - between.height() - under) / 2;
        place(m_heading, {sides, top, room.width() - 2 * sides, heading});
        place(m_board, {0, top + heading, room.width(), between.height()});
        place(m_panel, {sides, top + heading + between.height(), room.width() - 2 * sides, under});
    }
    m_heading->setContent(m_panel->heading());
}

bool GameView::handleBoardKey(const QKeyEvent &press)
{
    const PanelContent &content = m_panel->content();
    if (!content.hasMainChoice() || press.isAutoRepeat())
        return false;
    m_panel->noteKeyPress();
    // Keys that come late from the game must not cut a celebration short.
    if (m_panel->takesKeys() && m_board->skipCelebration())
        return true;
    if (directionOfKey(press.key())) {
        m_panel->focusFirstChoice();
        return true;
    }
    const QString letters = press.text().trimmed();
    const bool isLetter =
        !letters.isEmpty() && letters.front().isPrint()
        && !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::KeypadModifier);
    // W is someone who wants to play on, but after a record that has no name yet it may be Wanda.
    const bool mayBeName = content.summary && content.summary->signature
                           && ((content.summary->praises && content.summary->signature->name.isEmpty())
                               || letters.isUpper() || !m_steers(press));
    if (!isLetter || !m_panel->takesKeys())
        return false;
    if (mayBeName)
        return typeName(letters);
    m_heldLetters = (m_heldLettersDeadline.hasExpired() ? QString() : m_heldLetters) + letters;
    m_heldLettersDeadline.setRemainingTime(1500ms);
    return false;
}

bool GameView::typeName(const QString &letters)
{
    return m_panel->typeName(
        (std::exchange(m_heldLettersDeadline, {}).hasExpired() ? QString() : m_heldLetters) + letters);
}

bool GameView::handlePanelKey(const QKeyEvent &press)
{
    if (const std::optional<Direction> direction = directionOfKey(press.key())) {
        moveFocus(*m_panel, *direction);
        return true;
    }
    if (press.key() == Qt::Key_Escape && m_panel->content().stage != PanelContent::Stage::Paused) {
        m_board->setFocus();
        return true;
    }
    return false;
}
