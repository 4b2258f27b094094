#include "app/dialogs/Form.h"

#include "app/dialogs/Controls.h"
#include "model/base/Text.h"
#include "view/style/FlatComboBox.h"
#include "view/style/Switch.h"

#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <QStandardItemModel>

namespace {

/// Runs `show` now and after every change, with the control's signals blocked.
void showIn(QWidget *control, const std::vector<const AnySetting *> &settings,
            const std::function<void()> &show)
{
    follow(settings, control, [control, show] {
        const QSignalBlocker blocker(control);
        show();
    });
}

} // namespace

Form::Form(QWidget *parent) : QWidget(parent), m_layout(new QFormLayout(this))
{
    m_layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setLabelAlignment(Qt::AlignLeading | Qt::AlignVCenter);
}

void Form::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        m_layout->setVerticalSpacing(fontMetrics().height() / 2);
    QWidget::changeEvent(event);
}

void Form::addRow(const char *label, QWidget *field)
{
    QLabel *text = translated(new QLabel, label);
    text->setBuddy(field);
    // As high as a combo box, so that it is centred beside one.
    text->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::MinimumExpanding);
    m_layout->addRow(text, field);
}

QCheckBox *Form::addCheck(const char *label, Setting<bool> &setting)
{
    return addCheck(label, makeSwitchOptions(setting));
}

QCheckBox *Form::addCheck(const char *label, const Options &toggle)
{
    QCheckBox *box = translated(new Switch, label);
    const Option &option = toggle.list.front();
    showIn(box, toggle.settings, [box, option] { box->setChecked(option.isChosen()); });
    connect(box, &QCheckBox::toggled, this, option.choose);
    m_layout->addRow(box);
    return box;
}

void Form::addText(const char *label, int maxLength, Setting<QString> &setting)
{
    auto *field = new QLineEdit;
    field->setMaxLength(maxLength);
    field->setTextMargins(6, 5, 6, 5);
    showIn(field, {&setting}, [field, &setting] { field->setText(setting()); });
    connect(field, &QLineEdit::editingFinished, &setting,
            [field, &setting] { setting.set(cleanText(field->text(), field->maxLength())); });
    addRow(label, field);
}

void Form::addPercent(const char *label, Setting<int> &setting)
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setTracking(false);
    showIn(slider, {&setting}, [slider, &setting] { slider->setValue(setting()); });
    connect(slider, &QSlider::valueChanged, &setting, [&setting](int value) { setting.set(value); });
    addRow(label, slider);
}

void Form::addNumber(const char *label, int min, int max, Setting<int> &setting)
{
    addRow(label,
           numberBox(min, max, setting, std::cref(setting), [&setting](int value) { setting.set(value); }));
}

QComboBox *Form::addChoice(const char *label, const Options &options)
{
    const std::vector<Option> &list = options.list;
    auto *box = new FlatComboBox;
    auto *items = new QStandardItemModel(box);
    for (const Option &option : list) {
        items->appendRow(new QStandardItem);
        items->item(items->rowCount() - 1)->setEnabled(option.choose != nullptr);
    }
    box->setModel(items);
    const auto showTexts = [box, list] {
        for (int index = 0; index < box->count(); ++index)
            box->setItemText(index, list[index].text());
    };
    keepTranslated(box, showTexts);
    showIn(box, options.settings, [box, list, showTexts] {
        showTexts();
        const auto chosen =
            std::ranges::find_if(list, [](const Option &option) { return option.isChosen(); });
        box->setCurrentIndex(static_cast<int>(chosen - list.begin()));
    });
    connect(box, &QComboBox::activated, this, [list](int index) {
        if (list[index].choose)
            list[index].choose();
    });
    addRow(label, box);
    return box;
}

QSpinBox *numberBox(int min, int max, const AnySetting &setting, const std::function<int()> &read,
                    const std::function<void(int)> &write)
{
    auto *box = new QSpinBox;
    box->setRange(min, max);
    box->setKeyboardTracking(false);
    showIn(box, {&setting}, [box, read] { box->setValue(read()); });
    QObject::connect(box, &QSpinBox::valueChanged, &setting, write);
    return box;
}
