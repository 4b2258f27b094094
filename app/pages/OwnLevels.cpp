#include "app/pages/OwnLevels.h"

#include "app/dialogs/Question.h"
#include "app/levels/LevelFiles.h"
#include "app/platform/Background.h"
#include "app/platform/Files.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"

#include <QDesktopServices>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QUrl>
#include <QWindow>

OwnLevels::OwnLevels(Profile &profile) : m_profile(profile)
{
    // The editor or a file manager may have changed the folder while the player was in another window.
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &OwnLevels::changed);
}

void OwnLevels::label(QPushButton &button, const GameChoice &choice)
{
    button.setText(choice.builtIn ? Tr::tr("Remix") : Tr::tr("More…"));
    button.setVisible(choice.builtIn || !choice.file.isEmpty());
}

void OwnLevels::offer(QPushButton &button, const GameChoice &choice)
{
    if (choice.builtIn)
        return remix(*choice.builtIn);
    QWidget *window = button.window();
    const QString path = choice.file;
    const QString title = choice.tile.title;
    auto *menu = new QMenu(&button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("&Copy as a Code"), this, [this, path] { copyAsCode(path); })
        ->setEnabled(choice.mode() != nullptr);
    menu->addAction(Tr::tr("&Rename…"), this,
                    [this, window, path, title] { askToRename(window, path, title); });
    menu->addAction(Tr::tr("Show the &Folder"), this, [this, folder = QFileInfo(path).path()] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
            emit noted(folder);
    });
    menu->addAction(Tr::tr("&Delete…"), this,
                    [this, window, path, title] { askToDelete(window, path, title); });
    menu->popup(button.mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

void OwnLevels::remix(const BuiltInLevel &original)
{
    const Challenge copy{original.level.titled({Tr::tr("%1 remix").arg(titleOf(original.level))}),
                         original.headers};
    const auto keep = [copy, folder = m_profile.paths().levels()](Storage &) {
        return keepOnce(folder, copy);
    };
    whenDone(m_profile.storage().run(keep), this, [this](const QString &path) { emit editRequested(path); });
}

void OwnLevels::askToRename(QWidget *window, const QString &path, const QString &title)
{
    auto *dialog = new QInputDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("My Levels"));
    dialog->setLabelText(Tr::tr("&Title:"));
    dialog->setTextValue(title);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, path](const QString &text) {
        change([path, text] { retitleLevel(path, cleanText(text, Level::Title::maxLength)); });
    });
    dialog->open();
}

void OwnLevels::askToDelete(QWidget *window, const QString &path, const QString &title)
{
    askQuestion(window, Tr::tr("Delete “%1”?").arg(title),
                {{Tr::tr("Delete"), QMessageBox::DestructiveRole,
                  [this, path] { change([path] { deleteDocument(path); }); }}});
}

void OwnLevels::copyAsCode(const QString &path)
{
    const auto read = [path](Storage &) { return toBytes(fileOf(loadChallenge(path))); };
    whenDone(m_profile.storage().run(read), this,
             [this](const QByteArray &file) { emit noted(copyLevelCode(file)); });
}

void OwnLevels::change(const std::function<void()> &job)
{
    const auto attempt = [job] {
        try {
            job();
            return QString();
        } catch (const Refusal &refusal) {
            return refusal.message();
        }
    };
    whenDone(inBackground(attempt), this, [this](const QString &error) {
        if (!error.isEmpty())
            emit m_profile.storage().problem(error);
        emit changed();
    });
}
