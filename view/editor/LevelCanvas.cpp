#include "view/editor/LevelCanvas.h"

#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/board/DevicePixels.h"
#include "view/editor/SketchPainter.h"
#include "view/style/Navigation.h"

#include <QScrollBar>
#include <QtEvents>

namespace {

constexpr int margin = 12;
constexpr int largestCell = 64;
constexpr int cellsPerLeap = 10;

QString contentsOf(const Sketch &sketch, Cell cell)
{
    constexpr std::array starts{
        QT_TRANSLATE_NOOP("Snake", "Start, facing up"), QT_TRANSLATE_NOOP("Snake", "Start, facing right"),
        QT_TRANSLATE_NOOP("Snake", "Start, facing down"), QT_TRANSLATE_NOOP("Snake", "Start, facing left")};
    if (const std::optional<Direction> facing = sketch.facingAt(cell))
        return Tr::tr(starts[indexOf(*facing)]);
    if (const std::optional<int> number = sketch.portalAt(cell))
        return Tr::tr("Portal %1").arg(*number);
    const QChar mark = sketch.at(cell);
    if (const BoardObject *object = objectWithMark(mark.toLatin1())) {
        const std::size_t variant = object->marks.find(mark.toLatin1());
        if (object->marks.size() == allDirections.size())
            return caption({Tr::tr(object->title), titleOf(allDirections[variant])});
        return caption(
            {Tr::tr(object->title), object->marks.size() > 1 ? QLocale().toString(variant + 1) : QString()});
    }
    return mark == Level::wall ? Tr::tr("Wall") : mark == Level::floor ? Tr::tr("Floor") : QString(mark);
}

} // namespace

LevelCanvas::LevelCanvas(Theme theme, QWidget *parent)
    : QAbstractScrollArea(parent), m_theme(std::move(theme))
{
    setLayoutDirection(Qt::LeftToRight);
    setFrameShape(NoFrame);
    setMinimumSize(240, 240);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
    refresh();
}

void LevelCanvas::setTheme(const Theme &theme)
{
    m_theme = theme;
    m_painter.reset();
    viewport()->update();
}

void LevelCanvas::setSketch(const Sketch &sketch, const Review &review)
{
    const bool isResized = sketch.size() != m_sketch.size();
    m_sketch = sketch;
    m_review = review;
    m_stroke.reset();
    if (isResized)
        zoomToFit();
    moveCursor(m_cursor);
}

void LevelCanvas::setBrush(Brush brush)
{
    m_brush = brush;
    dropStroke();
}

void LevelCanvas::setMirrors(Mirrors mirrors)
{
    m_mirrors = mirrors;
    dropStroke();
}

QPoint LevelCanvas::centreOf(Cell cell) const
{
    return (boardLayout().centreOf(cell) / devicePixelRatio()).toPoint();
}

void LevelCanvas::zoomIn()
{
    setCellSize(boardLayout().cell * 3 / 2 + 1);
}

void LevelCanvas::zoomOut()
{
    setCellSize(boardLayout().cell * 2 / 3);
}

void LevelCanvas::zoomToFit()
{
    setCellSize(0);
}

QRect LevelCanvas::space() const
{
    return grown({{}, viewport()->size() * devicePixelRatio()}, -qRound(margin * devicePixelRatio()));
}

BoardLayout LevelCanvas::boardLayout() const
{
    if (!m_cellSize)
        return BoardLayout::fitted(m_sketch.size(), space());
    const QSize spare = (space().size() - m_sketch.size() * *m_cellSize).expandedTo({0, 0}) / 2;
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    return {m_sketch.size(), *m_cellSize,
            space().topLeft() + QPoint(spare.width(), spare.height()) - scrolled * devicePixelRatio()};
}

Cell LevelCanvas::cellUnder(QPointF position) const
{
    return boardLayout().cellAt((position * devicePixelRatio()).toPoint());
}

void LevelCanvas::setCellSize(int size)
{
    const QPoint before = centreOf(m_cursor);
    size = std::min(size, qRound(largestCell * devicePixelRatio()));
    const bool allFits = size <= BoardLayout::fitted(m_sketch.size(), space()).cell;
    m_cellSize = allFits ? std::nullopt : std::optional(size);
    updateScrollBars();
    // The cursor's cell stays where it is on the screen.
    const QPoint drift = centreOf(m_cursor) - before;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
    viewport()->update();
}

void LevelCanvas::updateScrollBars()
{
    // A bar that appears takes room from the other way, so each is measured in its turn.
    const auto hidden = [this] {
        return (m_sketch.size() * m_cellSize.value_or(0) - space().size()) / devicePixelRatio();
    };
    horizontalScrollBar()->setRange(0, std::max(0, hidden().width()));
    verticalScrollBar()->setRange(0, std::max(0, hidden().height()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    for (QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(2 * margin);
}

void LevelCanvas::revealCursor()
{
    const int border = qRound(boardLayout().cell / devicePixelRatio()) + margin;
    const auto reveal = [border](QScrollBar *bar, int at, int length) {
        bar->setValue(bar->value() + std::min(0, at - border) + std::max(0, at + border - length));
    };
    reveal(horizontalScrollBar(), centreOf(m_cursor).x(), viewport()->width());
    reveal(verticalScrollBar(), centreOf(m_cursor).y(), viewport()->height());
}

void LevelCanvas::paintEvent(QPaintEvent *)
{
    // The painter stays at the origin, so that its sprites outlive scrolling.
    BoardLayout board = boardLayout();
    const QPoint origin = std::exchange(board.origin, {});
    if (!m_painter || m_painter->layout() != board)
        m_painter.emplace(m_theme, board);

    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), m_theme.frame);
    useDevicePixels(painter);
    painter.translate(origin);
    SketchPainter picture(painter, *m_painter,
                          covering(viewport()->rect(), devicePixelRatio()).translated(-origin));
    picture.paintSketch(shown());
    if (!m_stroke)
        picture.paintReview(m_review);
    picture.paintMirrors(m_mirrors);
    picture.paintCursor(m_cursor, hasFocus() ? Qt::SolidLine : Qt::DotLine);
}

void LevelCanvas::resizeEvent(QResizeEvent *)
{
    updateScrollBars();
}

void LevelCanvas::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QAbstractScrollArea::changeEvent(event);
}

void LevelCanvas::focusInEvent(QFocusEvent *)
{
    refresh();
}

void LevelCanvas::focusOutEvent(QFocusEvent *)
{
    // The release that would end the stroke goes elsewhere now.
    if (m_grip != Grip::Space)
        finishStroke();
    refresh();
}

void LevelCanvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)
        return;
    dropStroke();
    const Cell cell = cellUnder(event->position());
    if (!m_sketch.bounds().contains(cell))
        return;
    moveCursor(cell);
    beginStroke(event->button() == Qt::RightButton ? Tool::Eraser : m_brush, Grip::Mouse);
}

void LevelCanvas::mouseMoveEvent(QMouseEvent *event)
{
    const Cell cell = cellUnder(event->position());
    if (cell != m_cursor && (m_stroke ? m_grip == Grip::Mouse : m_sketch.bounds().contains(cell)))
        moveCursor(cell);
    if (m_stroke && m_grip == Grip::Mouse && !viewport()->rect().contains(event->position().toPoint()))
        revealCursor();
}

void LevelCanvas::mouseReleaseEvent(QMouseEvent *)
{
    if (m_grip == Grip::Mouse)
        finishStroke();
}

void LevelCanvas::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    // A touchpad sends many small turns.
    m_wheelAngle += event->angleDelta().y();
    if (std::abs(m_wheelAngle) >= QWheelEvent::DefaultDeltasPerStep)
        std::exchange(m_wheelAngle, 0) > 0 ? zoomIn() : zoomOut();
}

void LevelCanvas::keyPressEvent(QKeyEvent *event)
{
    if (const std::optional<Direction> direction = directionOfKey(event->key()))
        return steer(*direction, event->modifiers());

    switch (event->key()) {
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (event->isAutoRepeat())
            return;
        if (!m_stroke) {
            beginStroke(m_brush, Grip::Space);
            if (hasTwoEnds(m_brush.tool))
                return;
        }
        return finishStroke();
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        beginStroke(Tool::Eraser, Grip::Space);
        return finishStroke();
    case Qt::Key_Escape:
        return dropStroke();
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void LevelCanvas::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Shift && m_grip == Grip::Shift)
        finishStroke();
}

void LevelCanvas::moveCursor(Cell cell)
{
    const Cell last = m_sketch.bounds().bottomRight();
    m_cursor = {std::clamp(cell.x(), 0, last.x()), std::clamp(cell.y(), 0, last.y())};
    if (m_stroke)
        m_stroke->moveTo(m_cursor);
    refresh();
}

void LevelCanvas::steer(Direction direction, Qt::KeyboardModifiers modifiers)
{
    const bool isDrawing = modifiers.testFlag(Qt::ShiftModifier);
    if (isDrawing && !m_stroke)
        beginStroke(m_brush, Grip::Shift);
    else if (!isDrawing && m_grip == Grip::Shift)
        finishStroke();
    moveCursor(m_cursor + offset(direction) * (modifiers.testFlag(Qt::ControlModifier) ? cellsPerLeap : 1));
    revealCursor();
}

void LevelCanvas::beginStroke(Brush brush, Grip grip)
{
    m_stroke.emplace(m_sketch, brush, m_mirrors, m_cursor);
    m_grip = grip;
    refresh();
}

void LevelCanvas::finishStroke()
{
    if (const std::optional<Stroke> stroke = std::exchange(m_stroke, {})) {
        emit drawn(stroke->result());
        refresh();
    }
}

void LevelCanvas::dropStroke()
{
    m_stroke.reset();
    refresh();
}

void LevelCanvas::refresh()
{
    const QString description =
        Tr::tr("Row %1, column %2: %3")
            .arg(m_cursor.y() + 1)
            .arg(m_cursor.x() + 1)
            .arg(caption({contentsOf(shown(), m_cursor), m_stroke ? QString() : m_review.causeAt(m_cursor)}));
    if (description != accessibleDescription()) {
        setAccessibleName(Tr::tr("Level"));
        setAccessibleDescription(description);
        emit described(description);
    }
    viewport()->update();
}
