#pragma once

#include "model/base/Tr.h"
#include "view/style/Retranslate.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

// Small controls whose source texts follow the language.

template <typename Control>
Control *translated(Control *control, const char *text)
{
    keepTranslated(control, [control, text] { control->setText(Tr::tr(text)); });
    return control;
}

inline void setTranslatedTitle(QWidget *window, const char *title)
{
    keepTranslated(window, [window, title] { window->setWindowTitle(Tr::tr(title)); });
}

inline void addTranslatedTab(QTabWidget *tabs, QWidget *page, const char *title)
{
    const int index = tabs->addTab(page, QString());
    keepTranslated(tabs, [tabs, index, title] { tabs->setTabText(index, Tr::tr(title)); });
}

/// It wraps, and never takes its text for markup.
inline QLabel *plainLabel()
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

/// A dialog's buttons, beginning with Close.
inline QDialogButtonBox *closingButtons(QDialog *dialog)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setIcon({});
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

/// Makes the spin boxes, combo boxes and sliders in `form` pass the wheel on unless they have the focus.
void requireFocusForWheel(QWidget *form);
