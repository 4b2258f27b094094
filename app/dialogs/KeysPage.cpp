#include "app/dialogs/KeysPage.h"

#include "app/dialogs/Controls.h"
#include "model/text/Wording.h"
#include "view/style/FlatButton.h"

#include <QGridLayout>

namespace {

QString meaningOf(KeySlot slot)
{
    return slot.direction ? titleOf(*slot.direction) : slot.hurries ? Tr::tr("Hurry") : Tr::tr("Pause");
}

int rowOf(KeySlot slot)
{
    return slot.direction ? indexOf(*slot.direction) : slot.hurries ? 5 : 4;
}

} // namespace

KeysPage::KeysPage(Setting<KeyBindings> &keys, QWidget *parent)
    : QWidget(parent), m_keys(keys), m_hint(plainLabel())
{
    auto *grid = new QGridLayout(this);
    grid->setSpacing(2);
    for (const KeySlot slot : KeyBindings::allSlots()) {
        if (slot.set == 0) {
            auto *meaning = new QLabel;
            keepTranslated(meaning, [meaning, slot] { meaning->setText(meaningOf(slot)); });
            grid->addWidget(meaning, rowOf(slot) + 1, 0);
        }
        if (slot.direction == Direction::Up) {
            auto *heading = new QLabel;
            keepTranslated(heading,
                           [heading, slot] { heading->setText(Tr::tr("Player %L1").arg(slot.set + 1)); });
            grid->addWidget(heading, 0, slot.set + 1, Qt::AlignHCenter);
        }
        auto *button = new FlatButton;
        button->setObjectName(slot.settingsKey());

        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, slot, button] {
            button->setFocus();
            m_listening = slot;
            refresh();
        });
        grid->addWidget(button, rowOf(slot) + 1, slot.set + 1);
        m_buttons.emplace_back(slot, button);
    }
    m_hint->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_hint->setMinimumHeight(fontMetrics().lineSpacing() * 3);
    grid->addWidget(m_hint, grid->rowCount(), 0, 1, -1);
    grid->setRowStretch(grid->rowCount() - 1, 1);
    keepTranslated(this, [this] { refresh(); });
    connect(&keys, &AnySetting::changed, this, &KeysPage::refresh);
}

bool KeysPage::eventFilter(QObject *, QEvent *event)
{
    if (!m_listening)
        return false;
    if (event->type() == QEvent::FocusOut) {
        m_listening.reset();
        refresh();
    } else if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
    } else if (event->type() == QEvent::KeyPress) {
        if (const auto *press = static_cast<QKeyEvent *>(event); !press->isAutoRepeat())
            bind(*std::exchange(m_listening, {}), keyByPosition(*press));
        return true;
    }
    return false;
}

void KeysPage::bind(KeySlot slot, QKeyCombination key)
{
    refresh();
    if (key.key() == Qt::Key_Escape)
        return;
    if (!KeyBindings::canBind(key)) {
        m_hint->setText(Tr::tr("The window needs that key. Choose another."));
        return;
    }
    KeyBindings bindings = m_keys();
    const std::optional<KeySlot> rival = bindings.bind(slot, key);
    m_keys.set(bindings);
    if (rival) {
        m_hint->setText(Tr::tr("%1 was in use for “%2”, which now has %3 instead.")
                            .arg(nameOf(key), meaningOf(*rival), nameOf(m_keys().keyAt(*rival))));
    }
}

void KeysPage::refresh()
{
    for (const auto &[slot, button] : m_buttons) {
        const QString name = nameOf(m_keys().keyAt(slot));
        button->setAccessibleName(meaningOf(slot) + ": " + name);
        button->setText(slot == m_listening ? QStringLiteral("…") : name);
    }
    m_hint->setText(m_listening ? Tr::tr("Press the new key, or Esc to keep the old one.")
                                : Tr::tr("Choose a key to change it. Keys go by their position, and are "
                                         "named as on a US keyboard."));
}
