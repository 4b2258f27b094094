#pragma once

#include "app/settings/Settings.h"

#include <QWidget>

class QLabel;
class QPushButton;

/// Shows the bound keys. Pressing one of its buttons and then a key binds that key.
class KeysPage : public QWidget
{
    Q_OBJECT

public:
    explicit KeysPage(Setting<KeyBindings> &keys, QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void bind(KeySlot slot, QKeyCombination key);
    void refresh();

    Setting<KeyBindings> &m_keys;
    std::vector<std::pair<KeySlot, QPushButton *>> m_buttons;
    std::optional<KeySlot> m_listening;
    QLabel *m_hint;
};
