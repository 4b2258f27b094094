#pragma once

#include <QProxyStyle>

/// The desktop's style, with a drawn icon for the menu bar's overflow button. Loading Qt's own icon at launch
/// would load every image plugin.
class DesktopStyle : public QProxyStyle
{
public:
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override;
};
