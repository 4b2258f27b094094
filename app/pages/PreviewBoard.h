#pragma once

#include "view/board/BoardWidget.h"

#include <QTimer>

/// A small board on which the autopilot shows a category for a few seconds, and then rests.
class PreviewBoard : public QWidget
{
    Q_OBJECT

public:
    explicit PreviewBoard(QWidget *parent = nullptr);

    BoardWidget &board() const { return *m_board; }
    void play(const Category &category);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    GameModel m_model{this};
    /// Declared after its model, so that it is destroyed first.
    std::unique_ptr<BoardWidget> m_board = std::make_unique<BoardWidget>(m_model, m_model, this);
    QTimer m_restTimer{this};
};
