#include "view/style/DesktopStyle.h"

#include "view/style/Shapes.h"

QIcon DesktopStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    if (icon != SP_ToolBarHorizontalExtensionButton)
        return QProxyStyle::standardIcon(icon, option, widget);
    QPixmap dots(48, 48);
    dots.fill(Qt::transparent);
    QPainter painter(&dots);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const double x : {8, 24, 40})
        fillDisc(painter, Qt::gray, {x, 24}, 6);
    painter.end();
    return dots;
}
