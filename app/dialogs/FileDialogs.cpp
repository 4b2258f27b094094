#include "app/dialogs/FileDialogs.h"

#include "app/dialogs/Question.h"
#include "model/base/Text.h"
#include "model/base/Tr.h"

#include <QFileDialog>

namespace {

QString filterFor(const QList<FileType> &types, QFileDialog::AcceptMode purpose)
{
    QStringList names;
    QStringList patterns;
    for (const FileType &type : types) {
        names += Tr::tr(type.name);
        patterns += QStringLiteral("*.") + type.suffix;
        if (purpose == QFileDialog::AcceptOpen)
            patterns += QString(type.relatives).split(u' ', Qt::SkipEmptyParts);
    }
    return QStringLiteral("%1 (%2)").arg(names.join(", "), patterns.join(u' '));
}

QFileDialog *fileDialog(QWidget *window, const QStringList &filters, const PathChosen &chosen)
{
    auto *dialog = new QFileDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, chosen);
    return dialog;
}

} // namespace

void askToOpen(QWidget *window, const QList<FileType> &types, const PathChosen &chosen)
{
    QFileDialog *dialog =
        fileDialog(window, {filterFor(types, QFileDialog::AcceptOpen), Tr::tr("All files") + " (*)"}, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askToSave(QWidget *window, FileType type, const QString &suggestedPath, const PathChosen &chosen)
{
    // QFileDialog::setDefaultSuffix() acts after a native dialog has asked about overwriting, and not at all
    // on a name with a dot.
    const auto addSuffix = [=](const QString &typedPath) {
        const QString path = typedPath + u'.' + type.suffix;
        if (typedPath.endsWith(QStringLiteral(".") + type.suffix, Qt::CaseInsensitive))
            chosen(typedPath);
        else if (!QFileInfo::exists(path))
            chosen(path);
        else
            askQuestion(
                window,
                Tr::tr("“%1” already exists. Replace it?").arg(replaceControls(QFileInfo(path).fileName())),
                {{Tr::tr("Replace"), QMessageBox::DestructiveRole, [=] { chosen(path); }}});
    };
    QFileDialog *dialog = fileDialog(window, {filterFor({type}, QFileDialog::AcceptSave)}, addSuffix);
    dialog->setAcceptMode(QFileDialog::AcceptSave);

    dialog->selectFile(suggestedPath + u'.' + type.suffix);
    dialog->open();
}
