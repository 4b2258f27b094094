#include "app/platform/ColourScheme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

ColourScheme::ColourScheme(QObject *parent) : QObject(parent)
{
    qGuiApp->installEventFilter(this);
    connect(&m_portal, &AppearancePortal::answered, this, &ColourScheme::update);
}

void ColourScheme::start()
{
    if (std::exchange(m_isStarted, true))
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &ColourScheme::update);
#endif
    m_portal.start();
    update();
}

bool ColourScheme::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ApplicationPaletteChange && watched == qGuiApp)
        update();
    return false;
}

bool ColourScheme::desktopIsDark() const
{
    if (m_portal.preference() != AppearancePortal::Preference::None)
        return m_portal.preference() == AppearancePortal::Preference::Dark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme hint = QGuiApplication::styleHints()->colorScheme();
        m_isStarted && hint != Qt::ColorScheme::Unknown)
        return hint == Qt::ColorScheme::Dark;
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

void ColourScheme::update()
{
    if (const bool isDark = desktopIsDark(); std::exchange(m_isDark, isDark) != isDark)
        emit changed();
}
