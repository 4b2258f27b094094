#include "view/style/Palette.h"

QPalette paletteOf(const Theme &theme)
{
    const QColor &ground = theme.frame;
    const QColor &text = theme.frameText;
    const QColor away = text.lightness() > ground.lightness() ? Qt::black : Qt::white;
    // Where the theme has little contrast to spare, plates step away from the text in place of towards it.
    const bool hasRoom = contrastOf(text, mixed(ground, text, 0.2)) >= 5.5;
    const auto raised = [&](double share) {
        if (!hasRoom)
            return mixed(ground, away, share * 1.8);
        const QColor lighter = mixed(ground, text, share);
        return QColor::fromHsv(ground.hsvHue(), (ground.hsvSaturation() * 3 + lighter.hsvSaturation()) / 4,
                               lighter.value());
    };
    const QColor plate = raised(0.1);
    const QColor button = raised(0.2);
    const QColor trough = hasRoom ? mixed(ground, away, 0.22) : plate;
    const auto readable = [&](const QColor &wanted) {
        QColor colour = wanted;
        const auto isReadable = [&] {
            return std::ranges::all_of(std::array{ground, plate, button, trough},
                                       [&](const QColor &below) { return contrastOf(colour, below) >= 4.5; });
        };
        for (int step = 1; step <= 20 && !isReadable(); ++step)
            colour = mixed(wanted, text, step / 20.0);
        return colour;
    };
    const QColor accentGold(0xff, 0xd2, 0x3f);
    const bool isLight = away == Qt::white;

    QPalette palette(button, ground);
    for (const auto role : {Role::text, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, text);
    palette.setColor(Role::plate, plate);
    palette.setColor(Role::trough, trough);
    palette.setColor(Role::muted, readable(mixed(text, ground, 0.25)));
    palette.setColor(Role::accent, readable(isLight ? QColor(0x1b, 0x46, 0xb0) : accentGold));
    palette.setColor(Role::gain, readable(isLight ? QColor(0x0c, 0x66, 0x2c) : QColor(0x7d, 0xe8, 0x9c)));
    palette.setColor(QPalette::Mid, mixed(text, ground, 0.65));
    palette.setColor(QPalette::Highlight, accentGold);
    palette.setColor(QPalette::HighlightedText, QColor(0x2a, 0x21, 0x08));
    return palette;
}
