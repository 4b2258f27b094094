#include "app/pages/PreviewBoard.h"

#include "model/steering/autopilot/Autopilot.h"
#include "view/style/Typeface.h"

PreviewBoard::PreviewBoard(QWidget *parent) : QWidget(parent)
{
    m_board->setFocusPolicy(Qt::NoFocus);
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(8s);
    connect(&m_restTimer, &QTimer::timeout, this, [this] { m_model.pause(); });
}

void PreviewBoard::play(const Category &category)
{
    m_model.load(Game({shortenedToFit(category).value_or(Category()), 1}));
    m_model.setPilot(0, std::make_shared<Autopilot>());
    m_model.playAfterAMove();
    m_restTimer.start();
}

QSize PreviewBoard::sizeHint() const
{
    return QSize(24, 20) * emOf(font());
}

QSize PreviewBoard::minimumSizeHint() const
{
    return QSize(12, 12) * emOf(font());
}

void PreviewBoard::resizeEvent(QResizeEvent *)
{
    m_board->resize(width(), std::min(width(), height()));
}

void PreviewBoard::hideEvent(QHideEvent *)
{
    m_model.pause();
}
