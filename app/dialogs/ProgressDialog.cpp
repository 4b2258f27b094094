#include "app/dialogs/ProgressDialog.h"

#include "model/base/Time.h"
#include "model/base/Tr.h"

#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>

void showProgressIfSlow(const QFuture<void> &work, const char *text, QWidget *window)
{
    auto *watcher = new QFutureWatcher<void>(window);
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
    watcher->setFuture(work);
    QTimer::singleShot(250ms, watcher, [watcher, text, window] {
        auto *dialog = new QProgressDialog(window);
        dialog->setWindowTitle(window->windowTitle());
        dialog->setLabelText(Tr::tr(text));
        dialog->setMaximum(watcher->progressMaximum());
        QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, dialog,
                         &QProgressDialog::setValue);
        QObject::connect(watcher, &QObject::destroyed, dialog, &QObject::deleteLater);

        QObject::connect(dialog, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);
        dialog->show();
    });
}
