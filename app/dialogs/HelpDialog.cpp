#include "app/dialogs/HelpDialog.h"

#include "app/dialogs/Controls.h"
#include "view/board/BoardPictures.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QTextBrowser>

namespace {

QString tagged(const char *tag, const QString &text)
{
    return QStringLiteral("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString table(const QList<std::pair<QString, QString>> &rows)
{
    QString html;
    for (const auto &[term, meaning] : rows)
        html += "<tr><td style='padding-right: 14px; padding-left: 14px'>" + tagged("b", term) + "</td>"
                + tagged("td", meaning) + "</tr>";
    return "<table cellpadding='2'>" + html + "</table>";
}

/// Adds the picture to the document, and gives a row with it beside a term and its meaning.
QString pictured(QTextBrowser &page, const Picture &picture, QSize ems, const QString &term,
                 const QString &meaning)
{
    const QSize size = ems * page.fontMetrics().height();
    QImage image(size * page.devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(page.devicePixelRatio());
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        picture.paint(painter, {QPoint(), size});
    }
    const QString name = QString(picture.key).replace(u' ', u'-');
    page.document()->addResource(QTextDocument::ImageResource, QUrl(name), image);
    return QStringLiteral("<tr><td><img src='%1' width='%2' height='%3'></td><td valign='middle'>")
               .arg(name)
               .arg(size.width())
               .arg(size.height())
           + tagged("b", term) + "<br>" + meaning.toHtmlEscaped() + "</td></tr>";
}

QString helpText(QTextBrowser &page, const KeyBindings &keys)
{
    const auto rows = [](const QString &html) { return "<table cellpadding='4'>" + html + "</table>"; };
    const auto game = [&](TileArt art, const QString &term, const QString &meaning) {
        return pictured(page, pictureOf(art), {7, 4}, term, meaning);
    };
    QString twistRows;
    for (const Twist &twist : twists())
        twistRows += pictured(page, iconOf(twist), {2, 2}, Tr::tr(twist.title), Tr::tr(twist.description));
    QStringList pausing;
    for (int set = 0; set < KeyBindings::pauseKeys; ++set)
        pausing += nameOf(keys.keyAt({{}, set}));

    return rows(game(TileArt::Classic, Tr::tr("Snake"),
                     Tr::tr("Steer the snake to the food. Each piece scores a point and makes the snake "
                            "longer. The game ends "
                            "when it hits a wall or itself. Fill the board to win.")))
           + tagged("p", Tr::tr("You can press two turns ahead, so quick U-turns always work."))
           + tagged("h3", Tr::tr("Controls"))
           + table({{Tr::tr("Steer"), keys.namesOfSet(0) + " / " + keys.namesOfSet(1)},
                    {Tr::tr("Pause"), pausing.join(", ")},
                    {Tr::tr("Hurry"), keys.listHurryKeyNames().join(", ")},
                    {Tr::tr("Play Again"), nameOf(Qt::Key_F2)},
                    {Tr::tr("Autopilot"), nameOf(Qt::Key_F5)}})
           + tagged("h3", Tr::tr("More to play"))
           + rows(game(TileArt::Daily, Tr::tr("Daily Challenge"), Tr::tr("The same game for everyone today."))
                  + game(TileArt::Adventure, Tr::tr("Adventure"),
                         Tr::tr("Fifty stages in five worlds, each with three stars to win."))
                  + game(TileArt::Puzzles, Tr::tr("Puzzles"),
                         Tr::tr("No clock and no chance: think, undo, and find the way."))
                  + game(TileArt::Versus, Tr::tr("Versus"),
                         Tr::tr("Four party games for up to six people and bots."))
                  + pictured(
                      page, icon(Medal::Gold), {7, 3}, Tr::tr("High Scores"),
                      Tr::tr("Every game is kept. Watch it, race its ghost, or play on for the next medal.")))
           + tagged("h3", Tr::tr("Twists")) + rows(twistRows);
}

} // namespace

HelpDialog::HelpDialog(const Setting<KeyBindings> &keys, QWidget *parent) : QDialog(parent)
{
    setTranslatedTitle(this, QT_TRANSLATE_NOOP("Snake", "How to Play"));
    auto *page = new QTextBrowser;
    page->document()->setDocumentMargin(12);
    const auto fill = [page, &keys] { page->setHtml(helpText(*page, keys())); };
    keepTranslated(page, fill);
    connect(&keys, &AnySetting::changed, page, fill);

    auto *column = new QVBoxLayout(this);
    column->addWidget(page);
    column->addWidget(closingButtons(this));
    resize(QSize(34, 32) * fontMetrics().height());
}

AboutDialog::AboutDialog(QWidget *parent) : QDialog(parent)
{
    setTranslatedTitle(this, QT_TRANSLATE_NOOP("Snake", "About"));
    auto *icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(96));
    auto *text = new QLabel;
    text->setAlignment(Qt::AlignCenter);
    text->setWordWrap(true);
    text->setMinimumWidth(fontMetrics().height() * 20);
    keepTranslated(text, [text] {
        text->setText(
            tagged("h2", Tr::tr("Snake") + u' ' + QCoreApplication::applicationVersion())
            + tagged("p", Tr::tr("Free software under the MIT licence, built with Qt %1.").arg(qVersion()))
            + tagged("p", Tr::tr("Languages other than English are model-translated.")));
    });

    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(icon, 0, Qt::AlignHCenter);
    column->addWidget(text);
    column->addWidget(closingButtons(this));
}
