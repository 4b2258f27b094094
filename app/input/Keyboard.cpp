#include "app/input/Keyboard.h"

bool Keyboard::eventFilter(QObject *, QEvent *event)
{
    // A tap on Alt would give the keys to the menu bar, unnoticed. Alt with a letter still opens a menu.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Alt) {
        event->accept();
        return true;
    }
    if ((event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease)
        && handleHurry(*static_cast<QKeyEvent *>(event)))
        return true;
    return event->type() == QEvent::KeyPress && handle(*static_cast<QKeyEvent *>(event));
}

void Keyboard::releaseKeys()
{
    m_hurryScanCodes.clear();
    emit hurried(false);
}

bool Keyboard::handleHurry(const QKeyEvent &event)
{
    // Under some layout options a release has another key() than its press, but never another scan code.
    const quint32 code = event.nativeScanCode() != 0 ? event.nativeScanCode() : event.key();
    const std::optional<KeySlot> slot = m_bindings.slotFor(event);
    if (!m_hurryScanCodes.contains(code) && !(slot && slot->hurries))
        return false;
    if (event.isAutoRepeat())
        return true;
    if (event.type() == QEvent::KeyPress)
        m_hurryScanCodes += code;
    else
        m_hurryScanCodes -= code;
    emit hurried(!m_hurryScanCodes.isEmpty());
    return true;
}

bool Keyboard::handle(const QKeyEvent &event)
{
    const std::optional<KeySlot> slot = m_bindings.slotFor(event);
    const bool steers = slot && slot->direction;
    const bool confirms =
        !steers
        && (event.key() == Qt::Key_Space || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
    if (!event.isAutoRepeat()) {
        if (steers)
            emit steered(*slot->direction, slot->set);
        else if (slot && confirms)
            emit startPressed();
        else if (slot)
            emit pausePressed();
        else if (confirms)
            emit confirmPressed();
    }
    return slot || confirms;
}
