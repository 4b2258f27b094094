#include "app/editor/ToolPalette.h"

#include "app/editor/MenuCommands.h"
#include "view/editor/LevelCanvas.h"
#include "view/editor/MarkPictures.h"
#include "view/editor/ToolButton.h"

#include <QActionGroup>
#include <QGridLayout>

namespace {

constexpr int columns = 2;

struct ToolRow {
    Tool tool;
    const char *icon;
    Qt::Key key;
    const char *text;
};

constexpr std::array<ToolRow, 5> toolRows{{
    {Tool::Pencil, "tool-wall", Qt::Key_W, QT_TRANSLATE_NOOP("Snake", "Wall")},
    {Tool::Eraser, "tool-eraser", Qt::Key_E, QT_TRANSLATE_NOOP("Snake", "Eraser")},
    {Tool::Line, "tool-line", Qt::Key_L, QT_TRANSLATE_NOOP("Snake", "Line")},
    {Tool::Rectangle, "tool-rectangle", Qt::Key_R, QT_TRANSLATE_NOOP("Snake", "Rectangle")},
    {Tool::Start, "tool-start", Qt::Key_S, QT_TRANSLATE_NOOP("Snake", "Starting Point")},
}};

} // namespace

ToolPalette::ToolPalette(LevelCanvas &canvas, QMenu &menu)
    : m_canvas(canvas), m_menu(menu), m_brushes(new QActionGroup(this)), m_grid(new QGridLayout)
{

    widget()->setLayout(m_grid);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    m_grid->setAlignment(Qt::AlignTop);
    for (const ToolRow &row : toolRows)
        place(new ToolButton(addBrush(row.tool, row.text, row.key), icon(row.icon)));
    m_brushes->actions().constFirst()->setChecked(true);

    // The digits 1 to 9 and 0 pick the objects in their order.
    constexpr int digits = 10;
    for (int number = 0; const BoardObject &object : boardObjects()) {
        if (object.marks.empty())
            continue;
        QKeySequence key = Qt::Key_P;
        if (object.type != ItemType::Portal)
            key = ++number <= digits ? QKeySequence(QString::number(number % digits)) : QKeySequence();
        auto *button = new ToolButton(addBrush(object, object.title, key), {}, ToolButton::Kind::Art);
        m_objectButtons.emplace_back(button, object.marks.front());
        place(button);
    }
    menu.addSeparator();
    addMirrors();
}

QSize ToolPalette::sizeHint() const
{
    return {widget()->sizeHint().width() + verticalScrollBar()->sizeHint().width(), 0};
}

void ToolPalette::setTheme(const Theme &theme)
{
    for (const auto &[button, mark] : m_objectButtons)
        button->setPicture(pictureOfMark(theme, mark));
}

QAction &ToolPalette::addBrush(Brush brush, const char *text, const QKeySequence &key)
{
    QAction *action = m_brushes->addAction(addCommand(m_menu, text, {key}));
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, brush] {
        m_canvas.setBrush(brush);
        m_canvas.setFocus();
    });
    return *action;
}

void ToolPalette::addMirrors()
{
    QAction *leftRight = addCommand(m_menu, QT_TRANSLATE_NOOP("Snake", "Mirror Left and Right"), {Qt::Key_H});
    QAction *topBottom = addCommand(m_menu, QT_TRANSLATE_NOOP("Snake", "Mirror Top and Bottom"), {Qt::Key_V});
    for (QAction *mirror : {leftRight, topBottom}) {
        mirror->setCheckable(true);
        mirror->setAutoRepeat(false);
        connect(mirror, &QAction::toggled, this, [this, leftRight, topBottom] {
            m_canvas.setMirrors({leftRight->isChecked(), topBottom->isChecked()});
        });
    }
    const int gap = m_grid->rowCount();
    m_grid->setRowMinimumHeight(gap, fontMetrics().height() / 2);
    m_grid->addWidget(new ToolButton(*leftRight, icon("tool-mirror-left-right")), gap + 1, 0);
    m_grid->addWidget(new ToolButton(*topBottom, icon("tool-mirror-top-bottom")), gap + 1, 1);
}

void ToolPalette::place(ToolButton *button)
{
    const int index = m_grid->count();
    m_grid->addWidget(button, index / columns, index % columns);
}
