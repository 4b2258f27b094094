#pragma once

#include "app/platform/AppearancePortal.h"

/// Whether the desktop is dark: by what it says that it prefers, or else by the application's palette.
class ColourScheme : public QObject
{
    Q_OBJECT

public:
    explicit ColourScheme(QObject *parent = nullptr);

    /// Begins to ask the desktop. Until then only the palette counts.
    void start();
    bool isDark() const { return m_isDark; }

signals:
    /// Only when `isDark()` has changed.
    void changed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool desktopIsDark() const;
    void update();

    AppearancePortal m_portal;
    bool m_isStarted = false;
    bool m_isDark = desktopIsDark();
};
