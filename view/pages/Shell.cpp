#include "view/pages/Shell.h"

#include "view/style/Banner.h"
#include "view/style/Palette.h"
#include "view/style/Typeface.h"

#include <QApplication>

Shell::Shell(QWidget *parent) : QWidget(parent)
{
    setAutoFillBackground(true);
    setMinimumSize(smallest);
}

void Shell::setTheme(const Theme &theme)
{
    setPalette(paletteOf(theme));
}

void Shell::showPage(QWidget *page)
{
    if (page->parentWidget() != this)
        page->setParent(this);
    QWidget *former = std::exchange(m_page, page);
    rescale();
    page->show();
    page->setFocus();
    if (former && former != page)
        former->hide();
}

QWidget *Shell::page() const
{
    return m_page;
}

void Shell::showProblem(const QString &message)
{
    if (!m_banner) {
        m_banner = new Banner(this);
        connect(m_banner, &Banner::changed, this, &Shell::rescale);
    }
    m_banner->addMessage(message);
}

void Shell::clearProblems()
{
    if (m_banner)
        m_banner->clear();
}

bool Shell::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::ApplicationFontChange)
        rescale();
    return QWidget::event(event);
}

void Shell::rescale()
{
    // The sizes at which a wide and a tall window have text of the usual size.
    constexpr int usualEm = 14;
    const auto scaleFor = [this](QSizeF usual) {
        return std::min(width() / usual.width(), height() / usual.height());
    };
    const double scale = std::max(scaleFor({960, 630}), scaleFor({580, 780}));
    // Text is never much smaller than the desktop's, as long as the window has any room for that.
    QFont text = QApplication::font();
    const int least =
        std::min(qRound(emOf(text) * std::clamp(scale, 0.88, 1.0)), std::min(width(), height()) / 24);
    text.setPixelSize(std::max({least, qRound(usualEm * scale), 9}));
    if (text != font())
        setFont(text);

    const int banner =
        m_banner && !m_banner->isHidden() ? std::min(m_banner->heightForWidth(width()), height() / 2) : 0;
    if (m_banner)
        m_banner->setGeometry(0, height() - banner, width(), banner);
    if (m_page)
        m_page->setGeometry(0, 0, width(), height() - banner);
}
