#include "view/panel/OfferView.h"

#include "model/rules/Run.h"
#include "view/panel/Heading.h"
#include "view/panel/OfferCard.h"
#include "view/panel/RunBar.h"
#include "view/style/Accessibility.h"
#include "view/style/Navigation.h"
#include "view/style/Text.h"
#include "view/style/Typeface.h"

#include <QKeyEvent>
#include <QStyle>

OfferView::OfferView(QWidget *parent)
    : QWidget(parent), m_heading(new Heading(this)), m_bar(new RunBar(this)), m_build(new Text(this)),
      m_skip(new FlatButton(FlatButton::Emphasis::Plain, this)),
      m_take(new FlatButton(FlatButton::Emphasis::Main, this))
{
    setAccessibleRole(this, QAccessible::Pane);
    setAutoFillBackground(true);
    m_bar->setSingleLine(true);
    m_quietTimer.setSingleShot(true);
    m_quietTimer.setInterval(350ms);
    for (int index = 0; index < Run::skipOption; ++index) {
        m_cards += new OfferCard(this);
        // A pointer makes a card the current one by hovering, and a finger by a first tap.
        connect(m_cards.last(), &QPushButton::clicked, this, [this, index] {
            if (index == m_currentIndex)
                choose(index);
            else
                m_cards[index]->setFocus();
        });
    }
    m_take->setFocusPolicy(Qt::NoFocus);
    m_take->setKeyCap(QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText));
    connect(m_take, &QPushButton::clicked, this, [this] { choose(m_currentIndex); });
    connect(m_skip, &QPushButton::clicked, this, [this] { choose(Run::skipOption); });
    for (FlatButton *button : findChildren<FlatButton *>())
        button->installEventFilter(this);
}

void OfferView::setContent(const OfferSheet &sheet, const RunStatus &status)
{
    const bool isNew = sheet.tick != m_sheet.tick || isHidden();
    m_sheet = sheet;
    const bool isInteractive = sheet.choose != nullptr;
    setAccessibleName(sheet.title);
    m_heading->setContent({.title = sheet.title, .subtitle = sheet.subtitle});
    m_bar->setStatus(status);
    m_build->setText(sheet.build);
    m_skip->setText(sheet.skipText);
    m_take->setText(sheet.takeText);
    m_skip->setVisible(!sheet.skipText.isEmpty()
                       && (isInteractive || sheet.recordedOption == Run::skipOption));
    for (qsizetype index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setVisible(index < std::ssize(sheet.offers));
        if (index < std::ssize(sheet.offers))
            m_cards[index]->setContent(sheet.offers[index]);
    }
    setAttribute(Qt::WA_TransparentForMouseEvents, !isInteractive);
    arrange();
    show();
    if (isNew && isInteractive) {
        m_quietTimer.start();
        announce(this, sheet.title);
        const auto first =
            std::ranges::find(sheet.offers, true, &OfferContent::isAvailable) - sheet.offers.begin();
        setCurrentIndex(first < std::ssize(sheet.offers) ? static_cast<int>(first) : Run::skipOption);
        if (isVisible())
            setFocus();
    }
    setCurrentIndex(isInteractive ? m_currentIndex : sheet.recordedOption.value_or(Run::skipOption));
}

void OfferView::setCurrentIndex(int index)
{
    m_currentIndex = index;
    for (int other = 0; OfferCard *card : std::as_const(m_cards))
        card->setCurrent(other++ == index, m_isAnimated);
    m_take->setEnabled(index < m_cards.size() && m_cards[index]->content().isAvailable);
    setFocusProxy(index < m_cards.size() ? m_cards[index] : m_skip);
}

void OfferView::choose(int option)
{
    // A copy, because choosing replaces the sheet.
    if (const auto run = m_sheet.choose; run && takesKeys())
        run(option);
}

bool OfferView::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange
        || event->type() == QEvent::LayoutDirectionChange)
        arrange();
    return QWidget::event(event);
}

bool OfferView::eventFilter(QObject *watched, QEvent *event)
{
    auto *card = qobject_cast<OfferCard *>(watched);
    if (event->type() == QEvent::FocusIn)
        setCurrentIndex(card ? static_cast<int>(m_cards.indexOf(card)) : Run::skipOption);
    // Not on entering, which a resting pointer does when the cards appear under it.
    if (event->type() == QEvent::HoverMove && card && takesKeys() && !card->hasFocus())
        card->setFocus();
    return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent *>(event));
}

bool OfferView::handleKey(const QKeyEvent &press)
{
    if (!takesKeys()) {
        m_quietTimer.start();
        return true;
    }
    if (const std::optional<Direction> direction = directionOfKey(press.key())) {
        moveFocus(*this, *direction);
        return true;
    }
    const bool confirms =
        press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter || press.key() == Qt::Key_Space;
    if (confirms && !press.isAutoRepeat())
        choose(m_currentIndex);
    return confirms;
}

void OfferView::arrange()
{
    const int em = emOf(font());
    const bool isCramped = width() < 44 * em || height() < 30 * em;
    const int sideMargin = isCramped ? em / 4 : std::max(em * 3 / 2, (width() - 70 * em) / 2);
    const int endMargin = isCramped ? 0 : std::max(em, (height() - 44 * em) / 2);
    QRect area = rect().adjusted(sideMargin, endMargin, -sideMargin, -endMargin);
    const auto place = [this](QWidget *part, const QRect &geometry) {
        part->setGeometry(QStyle::visualRect(layoutDirection(), rect(), geometry));
    };
    const auto placeAtTop = [&](QWidget *part, int height) {
        place(part, {area.topLeft(), QSize(area.width(), height)});
        area.setTop(area.top() + height);
    };
    m_heading->setVisible(height() > 26 * em);
    if (!m_heading->isHidden())
        placeAtTop(m_heading, em * 39 / 10);
    placeAtTop(m_bar, em * (isCramped ? 20 : 32) / 10);

    m_take->setVisible(!isCramped && m_sheet.choose);
    m_build->setVisible(!isCramped);
    const int footerHeight = isCramped && m_skip->isHidden() ? 0 : isCramped ? em * 5 / 2 : em * 7 / 2;
    QRect footer(area.left(), area.bottom() + 1 - footerHeight, area.width(), footerHeight);
    area.setBottom(footer.top() - (isCramped ? 1 : em));
    for (FlatButton *button : {m_take, m_skip}) {
        const int buttonWidth = button->isHidden() ? 0
                                : isCramped        ? footer.width()
                                                   : std::max(button->sizeHint().width(), 12 * em);
        footer.setRight(footer.right() - buttonWidth);
        place(button, {footer.right() + 1, footer.top(), buttonWidth, footerHeight});
    }
    place(m_build, footer);

    const int count = std::max(1, static_cast<int>(m_sheet.offers.size()));
    const QSize size = isCramped ? QSize(area.width(), std::min(area.height() / count, area.width() * 2 / 5))
                                 : QSize(area.width() / std::max(count, 3), std::min(area.height(), 31 * em));
    const QPoint first =
        isCramped ? area.topLeft() : area.center() - QPoint(size.width() * count, size.height()) / 2;
    for (int index = 0; index < count; ++index)
        place(m_cards[index],
              {first + (isCramped ? QPoint(0, size.height()) : QPoint(size.width(), 0)) * index, size});
}
