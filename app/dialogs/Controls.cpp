#include "app/dialogs/Controls.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QSlider>

namespace {

class WheelFilter : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget *>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

void requireFocusForWheel(QWidget *form)
{
    auto *filter = new WheelFilter(form);
    for (QWidget *field : form->findChildren<QWidget *>()) {
        if (qobject_cast<QAbstractSpinBox *>(field) || qobject_cast<QComboBox *>(field)
            || qobject_cast<QSlider *>(field)) {
            field->setFocusPolicy(Qt::StrongFocus);
            field->installEventFilter(filter);
        }
    }
}
