#include "view/style/Banner.h"

#include "model/base/Tr.h"
#include "view/style/Accessibility.h"
#include "view/style/FlatButton.h"
#include "view/style/Retranslate.h"

#include <QBoxLayout>
#include <QLabel>

Banner::Banner(QWidget *parent) : QWidget(parent), m_label(new QLabel)
{
    const QColor ground(0xff, 0xe9, 0xa8);
    const QColor text(0x33, 0x26, 0x00);
    QPalette colours(ground, ground);
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::BrightText})
        colours.setColor(role, text);
    setPalette(colours);
    setAutoFillBackground(true);
    setAccessibleRole(this, QAccessible::AlertMessage);

    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *close = new FlatButton;

    keepTranslated(this, [close] { close->setText(Tr::tr("Close")); });
    connect(close, &QPushButton::clicked, this, &Banner::clear);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 8, 4);
    row->addWidget(m_label, 1);
    row->addWidget(close);
}

void Banner::addMessage(const QString &message)
{
    constexpr int maxMessages = 2;
    m_messages.removeAll(message);
    m_messages += message;
    if (m_messages.size() > maxMessages)
        m_messages.removeFirst();
    m_label->setText(m_messages.join(u'\n'));
    setAccessibleName(message);
    show();
    announce(this, message);
    emit changed();
}

void Banner::clear()
{
    m_messages.clear();
    hide();
    emit changed();
}
