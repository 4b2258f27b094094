#pragma once

#include "app/settings/Settings.h"

#include <QDialog>

/// How to Play, with the keys as they are bound.
class HelpDialog : public QDialog
{
    Q_OBJECT

public:
    explicit HelpDialog(const Setting<KeyBindings> &keys, QWidget *parent = nullptr);
};

class AboutDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AboutDialog(QWidget *parent = nullptr);
};
