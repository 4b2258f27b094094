#pragma once

#include "model/base/Tr.h"
#include "view/style/Retranslate.h"

#include <QMenu>

/// Adds an action whose text and tool tip follow the language. `text` is a source text.
inline QAction *addCommand(QMenu &menu, const char *text, const QList<QKeySequence> &keys = {})
{
    QAction *action = menu.addAction(QString());
    action->setMenuRole(QAction::NoRole);
    action->setShortcuts(keys);
    keepTranslated(&menu, [action, text] {
        action->setText(Tr::tr(text));
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(key.isEmpty() ? action->iconText()
                                         : QStringLiteral("%1 (%2)").arg(action->iconText(), key));
    });
    return action;
}
