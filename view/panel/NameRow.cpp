#include "view/panel/NameRow.h"

#include "model/base/Text.h"
#include "model/base/Tr.h"
#include "view/style/Shapes.h"
#include "view/style/Text.h"
#include "view/style/Tile.h"
#include "view/style/TilePainter.h"
#include "view/style/Typeface.h"

#include <QKeyEvent>
#include <QLineEdit>

NameRow::NameRow(QWidget *parent)
    : QWidget(parent), m_rank(new Text(this)), m_name(new Tile(TileShape::Line, 3, this)),
      m_field(new QLineEdit(this))
{
    m_rank->setObjectName("rank");
    m_rank->setLook({1.05, Role::text, QFont::Bold});
    m_field->hide();
    m_field->setFrame(false);
    m_field->setMaxLength(maxNameLength);
    m_field->installEventFilter(this);
    connect(m_name, &QPushButton::clicked, this, [this] { edit(); });
}

void NameRow::setSignature(const Signature &signature)
{
    m_signature = signature;
    m_rank->setText(signature.rank);
    m_rank->setVisible(!signature.rank.isEmpty());
    m_name->setContent(
        {signature.name.isEmpty() ? Tr::tr("Type your name") : signature.name,
         signature.name.isEmpty() || signature.name.size() > 12 ? QString() : Tr::tr("Type to rename"),
         icon("pencil")});
    m_field->setPlaceholderText(Tr::tr("Your name"));
    m_field->setAccessibleName(m_field->placeholderText());
    arrange();
}

void NameRow::edit(const QString &letters)
{
    m_rename = m_signature.rename;
    m_field->setText(letters.isEmpty() ? m_signature.name : letters);
    if (letters.isEmpty())
        m_field->selectAll();
    m_field->show();
    m_field->setFocus();
    m_name->hide();
    update();
}

void NameRow::commit()
{
    // Taken first: closing the field moves the focus, which would commit again.
    if (const auto rename = std::exchange(m_rename, {})) {
        const QString name = cleanText(m_field->text(), maxNameLength);
        close();
        rename(name);
    }
}

QSize NameRow::sizeHint() const
{
    return m_name->sizeHint();
}

bool NameRow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusOut
        && static_cast<QFocusEvent *>(event)->reason() != Qt::PopupFocusReason)
        commit();
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Escape)
        close();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        commit();
    return key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Up
           || key == Qt::Key_Down;
}

void NameRow::resizeEvent(QResizeEvent *)
{
    arrange();
}

void NameRow::paintEvent(QPaintEvent *)
{
    if (m_field->isHidden())
        return;
    const int em = emOf(font());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(Role::accent), em / 7.0));
    painter.setBrush(palette().color(Role::plate));
    const QRect plate = m_name->geometry().marginsRemoved(QMargins() + tileMargin(em));
    painter.drawRoundedRect(plate, em * 0.8, em * 0.8);
    drawLine(painter, plate.adjusted(em * 2 / 3, 0, -em * 2 / 3, 0),
             QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText), scaled(font(), 0.8, QFont::Bold),
             palette().color(Role::muted), Qt::AlignTrailing);
}

void NameRow::close()
{
    m_rename = {};
    m_name->show();
    if (m_field->hasFocus())
        emit finished();
    m_field->hide();
    update();
}

void NameRow::arrange()
{
    const int em = emOf(font());
    const int rank = m_signature.rank.isEmpty() ? 0 : m_rank->sizeHint().width() + em / 3;
    const auto place = [this](QWidget *part, const QRect &area) {
        part->setGeometry(QStyle::visualRect(layoutDirection(), rect(), area));
    };
    place(m_rank, {0, 0, rank, height()});
    place(m_name, rect().adjusted(rank, 0, 0, 0));
    place(m_field, rect().adjusted(rank + em, em * 2 / 3, -em * 9 / 2, -em * 2 / 3));
}
