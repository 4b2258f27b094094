#include "view/style/Segments.h"

#include "view/style/Accessibility.h"
#include "view/style/FlatButton.h"
#include "view/style/Palette.h"
#include "view/style/Shapes.h"
#include "view/style/TilePainter.h"
#include "view/style/Typeface.h"

#include <QBoxLayout>

Segments::Segments(QWidget *parent) : QWidget(parent)
{
    setAccessibleRole(this, QAccessible::Grouping);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(0);
}

void Segments::setTexts(const QStringList &texts)
{
    for (int index = 0; index < texts.size(); ++index) {
        if (index == m_buttons.size()) {
            m_buttons += new FlatButton(FlatButton::Emphasis::Segment);
            m_buttons.last()->setCheckable(true);
            layout()->addWidget(m_buttons.last());
            connect(m_buttons.last(), &QPushButton::clicked, this, [this, index] {
                setCurrent(m_current); // It is up to the receiver what gets checked.
                emit chosen(index);
            });
        }
        m_buttons[index]->setText(texts[index]);
    }
    setCurrent(m_current);
}

void Segments::setCurrent(std::optional<int> index)
{
    m_current = index;
    for (int place = 0; FlatButton *button : m_buttons)
        button->setChecked(place++ == index);
}

void Segments::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, palette().color(Role::trough), rect().marginsRemoved(layout()->contentsMargins()),
                emOf(font()) * 0.9);
}

void Segments::changeEvent(QEvent *)
{
    layout()->setContentsMargins(QMargins(2, 1, 2, 1) * tileMargin(emOf(font())) / 2);
}
