#pragma once

#include "model/GameModel.h"
#include "model/rules/Medals.h"
#include "view/board/Animator.h"
#include "view/board/BoardPainter.h"
#include "view/board/Damage.h"
#include "view/board/FrameClock.h"
#include "view/board/NameTags.h"

#include <QWidget>

/// Shows a GameModel, and repaints only what moves.
class BoardWidget : public QWidget
{
    Q_OBJECT

public:
    BoardWidget(const GameModel &model, const GameSignals &source, QWidget *parent = nullptr);

    /// Shows `model`, and follows the signals of `source`: the model itself, or its listener's relay.
    void setModel(const GameModel &model, const GameSignals &source);
    const GameModel &model() const { return *m_model; }
    void setTheme(const Theme &theme);
    void setMotion(Animator::Motion motion);

    void setShowsPlan(bool shows);
    /// A ring on the first cell, and dots on the rest.
    void setWayOut(const std::vector<Cell> &cells);
    /// The stars that celebrate() lets land.
    void setStarCount(int starCount) { m_starCount = starCount; }
    int starCount() const { return m_starCount; }
    /// 0 for none.
    void setBestToBeat(int score);
    void celebrate();
    /// Ends it. Returns whether stars were still to land.
    bool skipCelebration();
    /// Crowns the first snake for a moment, as it passes the player's best.
    void markNewBest();
    void markMedal(Medal medal);

    /// The room that a board can fill.
    QRect space() const;
    QRect boardRect() const;
    QRect rectOf(Cell cell) const;

    /// Paints the window as it is on the display's nearest beat. The frame clock calls this.
    void showFrame();
    /// None while nothing moves. With a model on a clock of the caller's, call showFrame() when it has come.
    std::optional<Instant> nextFrame() const { return m_frames.due(); }
    /// In place of the screen's.
    void setRefreshRate(double hertz) { m_frames.setRefreshRate(hertz); }

signals:
    /// It shows another game or another room, maybe of another size.
    void loaded();
    void soundRequested(Effect effect);

protected:
    void paintEvent(QPaintEvent *event) override;

    // The focus does not show, so it needs no repaint.
    void focusInEvent(QFocusEvent *) override {}
    void focusOutEvent(QFocusEvent *) override {}
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    BoardLayout fittedLayout() const;
    QRect toWidget(const QRect &pixels) const;
    /// Fits m_painter to the widget. Returns whether the layout has changed, which needs a full repaint.
    bool updatePainter();
    /// Returns where the new scene differs from the last.
    QRegion compose(Instant now);
    /// Takes up a change at once, because a scene must never outlive its position, and shows it on the beat.
    void noteChange();
    Instant timeOfMove() const;
    std::vector<NameTag> nameTags() const;
    void onLoaded();
    void restartAnimation();
    void describe();
    void showRibbon(const QString &text, Effect sound);
    /// All of the widget but a thin frame, in device pixels.
    QRect getCanvas() const;
    void onMoved(const GameEvents &events);
    void onIntentChanged();

    const GameModel *m_model = nullptr;
    const GameSignals *m_source = nullptr;
    Theme m_theme = Theme::load();
    std::optional<BoardPainter> m_painter;
    Animator m_animator;
    Animator m_ghostAnimator;
    Scene m_scene;
    Damage m_damage;
    FrameClock m_frames{this};

    int m_starCount = 0;
    int m_bestToBeat = 0;

    bool m_showsPlan = false;
    std::vector<Cell> m_wayOut;
    std::vector<NameTag> m_tags;
};
