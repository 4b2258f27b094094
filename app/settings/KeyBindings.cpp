#include "app/settings/KeyBindings.h"

#include <QKeySequence>

QKeyCombination keyByPosition(const QKeyEvent &event)
{
#ifndef Q_OS_MACOS // There, the arrows count as part of the keypad.
    if (event.modifiers().testFlag(Qt::KeypadModifier)) {
        // What the keypad's digits give with Num Lock off.
        constexpr std::array unlocked{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                      Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                      Qt::Key_Up,     Qt::Key_PageUp};
        const auto digit = std::ranges::find(unlocked, event.key());
        const bool isPoint = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Comma;
        const int key = digit != unlocked.end() ? Qt::Key_0 + static_cast<int>(digit - unlocked.begin())
                        : isPoint               ? Qt::Key_Period
                                                : event.key();
        return Qt::KeypadModifier | static_cast<Qt::Key>(key);
    }
#endif
    // A space stands for a key that is the same on all layouts.
#ifdef Q_OS_MACOS
    // By virtual key code. An event that no keyboard made has no native modifiers.
    constexpr std::string_view usLayout = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";
    const std::size_t code = event.nativeModifiers() != 0 ? event.nativeVirtualKey() : usLayout.size();
#else
    // By PC scan code, to which X11 and Wayland add 8.
    constexpr std::string_view usLayout = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
    const quint32 code = event.nativeScanCode();
#else
    const quint32 code = event.nativeScanCode() - 8;
#endif
#endif
    return static_cast<Qt::Key>(code < usLayout.size() && usLayout[code] != ' ' ? usLayout[code]
                                                                                : event.key());
}

QString nameOf(QKeyCombination key)
{
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QString KeySlot::settingsKey() const
{
    constexpr std::array names{"up", "right", "down", "left"};
    return QStringLiteral("keys/%1%2")
        .arg(direction ? names[indexOf(*direction)]
             : hurries ? "hurry"
                       : "pause")
        .arg(set + 1);
}

std::vector<KeySlot> KeyBindings::allSlots()
{
    std::vector<KeySlot> all;
    for (int set = 0; set < steeringSets; ++set) {
        for (const Direction direction : allDirections)
            all.push_back({direction, set});
    }
    for (int set = 0; set < pauseKeys; ++set)
        all.push_back({{}, set});
    for (int set = 0; set < hurryKeys; ++set)
        all.push_back({{}, set, true});
    return all;
}

bool KeyBindings::canBind(QKeyCombination combination)
{
    const Qt::Key key = combination.key();
    if ((combination.keyboardModifiers() & ~Qt::KeypadModifier) != 0)
        return false;
    const bool isModifierOrFunction = key > Qt::Key_Shift && key <= Qt::Key_Mode_switch;
    return key > 0 && key != Qt::Key_unknown && !isModifierOrFunction && key != Qt::Key_Tab
           && key != Qt::Key_Backtab && key != Qt::Key_Pause;
}

QString KeyBindings::namesOfSet(int set) const
{
    QStringList names;
    for (const Direction direction : {Direction::Up, Direction::Left, Direction::Down, Direction::Right}) {
        const Qt::Key key = keyAt({direction, set}).key();
        names += key >= Qt::Key_Left && key <= Qt::Key_Down ? QString(QChar(u'←' + key - Qt::Key_Left))
                                                            : nameOf(keyAt({direction, set}));
    }
    // Kept left to right, or the arrows would swap places in Arabic.
    return QChar(0x202d) + names.join(u' ') + QChar(0x202c);
}

QStringList KeyBindings::listHurryKeyNames() const
{
    QStringList names;
    for (int set = 0; set < hurryKeys; ++set)
        names += nameOf(keyAt({{}, set, true}));
    return names;
}

std::optional<KeySlot> KeyBindings::slotOf(QKeyCombination key) const
{
    const auto found = std::ranges::find(m_keys, key);
    return found == m_keys.end() ? std::nullopt : std::optional(allSlots()[found - m_keys.begin()]);
}

std::optional<KeySlot> KeyBindings::slotFor(const QKeyEvent &press) const
{
    const QKeyCombination position = keyByPosition(press);
    if (const std::optional<KeySlot> slot = slotOf(position))
        return slot;
    if (position.keyboardModifiers() == Qt::KeypadModifier) {
        // A keypad key that is not bound itself does what its digit does, or else its arrow.
        constexpr std::array digits{Qt::Key_8, Qt::Key_6, Qt::Key_2, Qt::Key_4};
        const auto arrow = std::ranges::find(digits, position.key());
        const std::optional<KeySlot> byDigit = slotOf(position.key());
        if (byDigit || arrow == digits.end())
            return byDigit ? byDigit : slotOf(static_cast<Qt::Key>(press.key()));
        return slotOf(KeyBindings().keyAt({allDirections[arrow - digits.begin()]}));
    }
    // P is remembered by its letter, so the key that shows it pauses too, wherever it is.
    const std::optional<KeySlot> byLetter = slotOf(static_cast<Qt::Key>(press.key()));
    return byLetter && !byLetter->direction ? byLetter : std::nullopt;
}

std::optional<KeySlot> KeyBindings::bind(KeySlot slot, QKeyCombination key)
{
    const std::optional<KeySlot> rival = slotOf(key);
    const QKeyCombination freed = std::exchange(m_keys[indexOfSlot(slot)], key);
    if (!rival || rival == slot)
        return {};
    m_keys[indexOfSlot(*rival)] = freed;
    return rival;
}

int KeyBindings::indexOfSlot(KeySlot slot)
{
    return slot.direction ? slot.set * 4 + indexOf(*slot.direction)
                          : steeringSets * 4 + (slot.hurries ? pauseKeys : 0) + slot.set;
}
