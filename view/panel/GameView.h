#pragma once

#include "view/board/BoardWidget.h"
#include "view/panel/Panel.h"

#include <QDeadlineTimer>

class OfferView;

/// The board with its panel: beside it or around it, whichever leaves the board larger. Nothing covers a
/// board in play.
class GameView : public QWidget
{
    Q_OBJECT

public:
    /// `source` is as for BoardWidget::setModel().
    GameView(const GameModel &model, const GameSignals &source, QWidget *parent = nullptr);

    BoardWidget &board() const { return *m_board; }
    Panel &panel() const { return *m_panel; }
    const Theme &theme() const { return m_theme; }
    /// The most that a board can have beside the panel, in its present place.
    QSize roomForBoard() const { return m_roomForBoard; }
    void setTheme(const Theme &theme);
    void setContent(const PanelContent &content);
    void setMotion(Animator::Motion motion);
    /// Whether the cards of a run's choice have the keys.
    bool isChoosing() const;
    /// Adds controls under the board.
    void addBar(QWidget *bar);
    /// Whether a key steers, and so is less likely to be the first letter of a name.
    void setSteeringKeys(std::function<bool(const QKeyEvent &)> steers) { m_steers = std::move(steers); }

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrange();
    void showOffers();
    bool handleBoardKey(const QKeyEvent &press);
    /// Opens the name field with `letters` after those that were held back. False if there is no name to
    /// edit.
    bool typeName(const QString &letters);
    bool handlePanelKey(const QKeyEvent &press);

    Theme m_theme;
    BoardWidget *m_board;
    Heading *m_heading;
    Panel *m_panel;
    /// Made when first needed.
    OfferView *m_offers = nullptr;
    /// Runs while the end of a room is on show.
    QTimer m_offerDelay{this};
    Animator::Motion m_motion = Animator::Motion::Full;
    QWidgetList m_bars;
    QSize m_roomForBoard;
    std::function<bool(const QKeyEvent &)> m_steers;
    /// Letters that steer, typed at a result. They begin a name if another letter follows in time.
    QString m_heldLetters;
    QDeadlineTimer m_heldLettersDeadline;
};
