#pragma once

#include "model/base/Geometry.h"

#include <QKeyEvent>

#include <optional>

/// The key in this position on a US keyboard, so that W, A, S and D are in place on every layout.
/// The keypad's keys are its digits, with Qt::KeypadModifier.
QKeyCombination keyByPosition(const QKeyEvent &event);
/// As players read it.
QString nameOf(QKeyCombination key);

/// One place where a key is bound.
struct KeySlot {
    /// None for pausing and hurrying.
    std::optional<Direction> direction;
    /// Which of the keys with that meaning.
    int set = 0;
    bool hurries = false;

    QString settingsKey() const;
    bool operator==(const KeySlot &) const = default;
};

/// Every slot has a key, and no key has two slots.
class KeyBindings
{
public:
    /// One for each person in versus.
    static constexpr int steeringSets = 4;
    static constexpr int pauseKeys = 3;
    /// Shift alone would not do: Windows gives it a meaning of its own when it is held.
    static constexpr int hurryKeys = 2;

    static std::vector<KeySlot> allSlots();
    /// False for the keys that menus, the focus and the desktop need.
    static bool canBind(QKeyCombination combination);

    QKeyCombination keyAt(KeySlot slot) const { return m_keys[indexOfSlot(slot)]; }
    /// Such as "W A S D".
    QString namesOfSet(int set) const;
    QStringList listHurryKeyNames() const;
    std::optional<KeySlot> slotOf(QKeyCombination key) const;
    /// What a press means, whatever the layout, the locks and the modifiers.
    std::optional<KeySlot> slotFor(const QKeyEvent &press) const;
    /// A slot that had this key takes the one that is set free, and is returned.
    std::optional<KeySlot> bind(KeySlot slot, QKeyCombination key);

    bool operator==(const KeyBindings &) const = default;

private:
    static int indexOfSlot(KeySlot slot);

    std::array<QKeyCombination, steeringSets * 4 + pauseKeys + hurryKeys> m_keys{
        Qt::Key_Up, Qt::Key_Right, Qt::Key_Down,   Qt::Key_Left,  //
        Qt::Key_W,  Qt::Key_D,     Qt::Key_S,      Qt::Key_A,     //
        Qt::Key_I,  Qt::Key_L,     Qt::Key_K,      Qt::Key_J,     //
        Qt::Key_T,  Qt::Key_H,     Qt::Key_G,      Qt::Key_F,     //
        Qt::Key_P,  Qt::Key_Space, Qt::Key_Escape, Qt::Key_Shift, //
        Qt::Key_X};
};
