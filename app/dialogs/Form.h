#pragma once

#include "app/settings/Options.h"

#include <QFormLayout>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

/// Controls that always show their settings, and change them as they are used. Labels are source texts.
class Form : public QWidget
{
    Q_OBJECT

public:
    explicit Form(QWidget *parent = nullptr);

    void addRow(const char *label, QWidget *field);
    /// Across both columns.
    void addWide(QWidget *widget) { m_layout->addRow(widget); }
    QCheckBox *addCheck(const char *label, Setting<bool> &setting);
    /// `toggle` is from makeSwitchOptions().
    QCheckBox *addCheck(const char *label, const Options &toggle);
    /// It is saved when the player has finished typing.
    void addText(const char *label, int maxLength, Setting<QString> &setting);
    void addPercent(const char *label, Setting<int> &setting);
    void addNumber(const char *label, int min, int max, Setting<int> &setting);
    /// Shows the first option that is chosen.
    QComboBox *addChoice(const char *label, const Options &options);

protected:
    void changeEvent(QEvent *event) override;

private:
    QFormLayout *m_layout;
};

QSpinBox *numberBox(int min, int max, const AnySetting &setting, const std::function<int()> &read,
                    const std::function<void(int)> &write);
