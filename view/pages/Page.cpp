#include "view/pages/Page.h"

#include "model/base/Tr.h"
#include "view/pages/SlimScrollBar.h"
#include "view/style/Accessibility.h"
#include "view/style/IconButton.h"
#include "view/style/Navigation.h"
#include "view/style/Retranslate.h"
#include "view/style/Text.h"
#include "view/style/Typeface.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScroller>

Page::Page(QWidget *parent)
    : QWidget(parent), m_title(new Text), m_status(new Text), m_header(rowOrColumn()),
      m_body(new QVBoxLayout), m_buttons(new QHBoxLayout)
{
    setAccessibleRole(this, QAccessible::Pane);
    auto *back = new IconButton(IconButton::Symbol::Back);
    back->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    keepTranslated(back, [back] {
        back->setAccessibleName(Tr::tr("Back"));
        back->setToolTip(QStringLiteral("%1 (%2)").arg(
            Tr::tr("Back"), QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText)));
    });
    connect(back, &QPushButton::clicked, this, [this] { goBack(); });
    m_title->setLook({1.9, Role::text, QFont::Bold});
    auto *naming = new QHBoxLayout;
    naming->addWidget(back);
    naming->addWidget(m_title, 1);
    m_header->addLayout(naming, 1);

    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setVerticalScrollBar(new SlimScrollBar);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(new QWidget);
    area->widget()->setLayout(m_body);
    area->widget()->installEventFilter(this);
    QScroller::grabGesture(area->viewport());
    m_body->setContentsMargins({});

    QBoxLayout *footer = rowOrColumn();
    footer->addWidget(m_status, 1);
    // In a widget, because a layout with no button showing would leave the footer no width.
    auto *buttons = new QWidget;
    buttons->setLayout(m_buttons);
    m_buttons->setContentsMargins({});
    footer->addWidget(buttons);
    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(m_header);
    column->addWidget(area, 1);
    column->addLayout(footer);
}

QString Page::title() const
{
    return m_title->text();
}

void Page::setTitle(const QString &title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

void Page::addToHeader(QWidget *widget)
{
    m_header->addWidget(widget);
}

FlatButton *Page::addButton(const char *text, const std::function<void()> &run)
{
    auto *button = new FlatButton;
    keepTranslated(button, [button, text] { button->setText(Tr::tr(text)); });
    connect(button, &QPushButton::clicked, this, run);
    m_buttons->addWidget(button);
    return button;
}

QBoxLayout *Page::rowOrColumn()
{
    m_turning += new QBoxLayout(QBoxLayout::LeftToRight);
    return m_turning.last();
}

bool Page::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        fitToWindow();
    return QWidget::event(event);
}

bool Page::eventFilter(QObject *, QEvent *event)
{
    // The scroll area would take the arrows for itself.
    return event->type() == QEvent::KeyPress && navigate(*static_cast<QKeyEvent *>(event));
}

void Page::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(navigate(*event));
}

bool Page::navigate(const QKeyEvent &press)
{
    const std::optional<Direction> direction = directionOfKey(press.key());
    if (direction)
        moveFocus(*this, *direction);
    else if (press.key() == Qt::Key_Escape && !press.isAutoRepeat())
        goBack();
    return direction || press.key() == Qt::Key_Escape;
}

void Page::scrollToTop()
{
    findChild<QScrollArea *>(QString(), Qt::FindDirectChildrenOnly)->verticalScrollBar()->setValue(0);
}

bool Page::isCramped() const
{
    return width() < 50 * emOf(font()) || height() < 36 * emOf(font());
}

void Page::fitToWindow()
{
    const int em = emOf(font());
    const bool isNarrow = width() < 50 * em;
    for (QBoxLayout *turning : m_turning)
        turning->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    layout()->setSpacing(isNarrow ? 0 : em / 3);
    m_body->setSpacing(em / 3);
    m_buttons->setSpacing(layout()->spacing());
    // On a very wide screen the page keeps to the middle.
    const int sides = isNarrow ? em / 3 : std::max(em * 3 / 2, (width() - 78 * em) / 2);
    const int ends = height() < 35 * em ? em / 4 : em;
    layout()->setContentsMargins(sides, ends, sides, ends);
}
