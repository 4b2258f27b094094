#include "view/replay/ReplayBar.h"

#include "model/base/Tr.h"
#include "view/replay/TimelineSlider.h"
#include "view/style/IconButton.h"
#include "view/style/Retranslate.h"

#include <QBoxLayout>
#include <QLabel>
#include <QShortcut>

using Symbol = IconButton::Symbol;

ReplayBar::ReplayBar(QWidget *parent)
    : QWidget(parent), m_slider(new TimelineSlider), m_play(new IconButton(Symbol::Play)), m_pace(new QLabel)
{
    setAutoFillBackground(true);
    // Time runs to the right in every language, as the arrow keys do.
    setLayoutDirection(Qt::LeftToRight);
    auto *top = new QHBoxLayout(this);
    top->setContentsMargins(8, 0, 8, 4);
    top->setSpacing(0);
    addButton(*top, new IconButton(Symbol::StepBack), Request::StepBack,
              QT_TRANSLATE_NOOP("Snake", "Step Back"), Qt::Key_Left);
    addButton(*top, m_play, Request::TogglePause, QT_TRANSLATE_NOOP("Snake", "Play or Pause"),
              Qt::Key_MediaTogglePlayPause);
    addButton(*top, new IconButton(Symbol::StepOn), Request::StepOn,
              QT_TRANSLATE_NOOP("Snake", "Step Forward"), Qt::Key_Right);
    top->addWidget(m_slider, 1);
    addButton(*top, new IconButton(Symbol::Down), Request::Slower, QT_TRANSLATE_NOOP("Snake", "Slower"),
              Qt::Key_Down);
    top->addWidget(m_pace);
    addButton(*top, new IconButton(Symbol::Up), Request::Faster, QT_TRANSLATE_NOOP("Snake", "Faster"),
              Qt::Key_Up);
    m_pace->setAlignment(Qt::AlignCenter);

    for (const auto &[key, request] : {std::pair(QKeyCombination(Qt::Key_Backspace), Request::SlowFinish),
                                       {Qt::CTRL | Qt::Key_Return, Request::TakeOver},
                                       {Qt::SHIFT | Qt::Key_Return, Request::Race},
                                       {Qt::Key_Escape, Request::Close}})
        new QShortcut(key, this, [this, asked = request] { emit requested(asked); });
    for (const auto &[key, action] : {std::pair(Qt::Key_Home, QSlider::SliderToMinimum),
                                      {Qt::Key_End, QSlider::SliderToMaximum},
                                      {Qt::Key_PageUp, QSlider::SliderPageStepSub},
                                      {Qt::Key_PageDown, QSlider::SliderPageStepAdd}})
        new QShortcut(key, this, [this, jump = action] { m_slider->triggerAction(jump); });
    m_slider->setFocusPolicy(Qt::TabFocus);
    keepTranslated(this, [this] { m_slider->setAccessibleName(Tr::tr("Timeline")); });
    connect(m_slider, &QSlider::valueChanged, this, &ReplayBar::sought);
}

void ReplayBar::setTimeline(const SharedTimeline &timeline)
{
    const QSignalBlocker blocker(m_slider);
    m_slider->setTimeline(timeline);
}

void ReplayBar::setStatus(const Status &status)
{
    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(status.tick);
    m_play->setSymbol(status.isPlaying ? Symbol::Pause : Symbol::Play);
    m_pace->setMinimumWidth(fontMetrics().horizontalAdvance("0.25× "));
    m_pace->setText(QStringLiteral("%L1×").arg(status.pace));
}

void ReplayBar::addButton(QBoxLayout &row, FlatButton *button, Request request, const char *name,
                          const QKeySequence &key)
{

    const QKeySequence shownKey = button == m_play ? QKeySequence(Qt::Key_Space) : key;
    row.addWidget(button);

    button->setAutoRepeat(request == Request::StepBack || request == Request::StepOn);
    keepTranslated(button, [=] {
        button->setAccessibleName(Tr::tr(name));
        button->setToolTip(
            QStringLiteral("%1 (%2)").arg(Tr::tr(name), shownKey.toString(QKeySequence::NativeText)));
    });
    connect(button, &QPushButton::clicked, this, [this, request] { emit requested(request); });
    new QShortcut(key, button, button, &QPushButton::click);
}
