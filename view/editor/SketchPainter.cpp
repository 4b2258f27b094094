#include "view/editor/SketchPainter.h"

#include "view/board/WallPainter.h"
#include "view/editor/MarkPictures.h"

namespace {

constexpr QColor faultColour(0xd9, 0x1e, 0x18);
constexpr QColor warningColour(0xe0, 0x7b, 0x00);

} // namespace

SketchPainter::SketchPainter(QPainter &painter, BoardPainter &board, const QRect &area)
    : m_painter(painter), m_board(board), m_area(area & board.layout().bounds())
{
}

void SketchPainter::paintSketch(const Sketch &sketch)
{
    m_board.paintFloor(m_painter, m_area);
    m_painter.save();
    // The last row's shadows would fall outside the board.
    m_painter.setClipRect(m_area);
    paintWalls(m_painter, m_board.sprites(), m_area,
               [&](Cell cell) { return sketch.at(cell) == Level::wall; });
    m_painter.restore();
    paintFigures(sketch);
}

void SketchPainter::paintFigures(const Sketch &sketch)
{
    Sprites &sprites = m_board.sprites();
    int starts = 0;
    std::map<ItemType, int> countsByType;
    forEachCell(sketch.bounds(), [&](Cell cell) {
        if (sketch.at(cell) == Level::floor || sketch.at(cell) == Level::wall)
            return;
        const QPointF centre = layout().centreOf(cell);
        if (const std::optional<Direction> facing = sketch.facingAt(cell)) {
            const Skin skin = theme().skin(starts++ % maxVersusSnakes);
            // A hint of the body shows which way it faces, and that it needs room behind it.
            for (const int behind : {1, 2}) {
                const Cell segment = cell - offset(*facing) * behind;
                if (!sketch.bounds().contains(segment) || sketch.at(segment) != Level::floor)
                    break;
                sprites.paintDisc(m_painter, layout().centreOf(segment), layout().cell * (5 - behind) / 6,
                                  withAlpha(skin.body, 0.55));
            }
            sprites.paintHead(m_painter, centre, skin, {Face::angleOf(*facing)});
        } else if (const char mark = sketch.at(cell).toLatin1(); objectWithMark(mark)) {
            const BoardObject &object = *objectWithMark(mark);
            const int pair = object.isNumbered ? countsByType[object.type]++ : 0;
            paintObjectMark(m_painter, sprites, cell, mark, pair);
        } else {
            sprites.paintDisc(m_painter, centre, layout().cell / 2 + 1, faultColour);
        }
    });
}

void SketchPainter::paintReview(const Review &review)
{
    std::vector<QRect> runs;
    for (const Cell cell : review.unreachable) {
        const QRect rect = layout().rectOf(cell);
        if (!runs.empty() && runs.back().topRight() + QPoint(1, 0) == rect.topLeft())
            runs.back() |= rect;
        else
            runs.push_back(rect);
    }
    for (const QRect &run : runs) {
        m_painter.fillRect(run & m_area, withAlpha(theme().ink, 0.15));
        m_painter.fillRect(run & m_area, QBrush(withAlpha(theme().ink, 0.6), Qt::BDiagPattern));
    }
    paintProblems(review.warnings, warningColour);
    paintProblems(review.faults, faultColour);
}

void SketchPainter::paintProblems(const std::vector<Problem> &problems, const QColor &colour)
{
    // In a smaller cell a frame would hide the neighbours.
    constexpr int leastFramed = 14;
    for (const Problem &problem : problems) {
        for (const Cell cell : problem.cells) {
            const QRect rect = layout().rectOf(cell);
            if (!rect.intersects(m_area))
                continue;
            m_painter.fillRect(rect, withAlpha(colour, layout().cell < leastFramed ? 0.8 : 0.25));
            if (layout().cell >= leastFramed || problem.cells.size() <= 2)
                outline(grown(rect, layout().cell < leastFramed ? 4 : -2), colour, Qt::SolidLine);
        }
    }
}

void SketchPainter::paintMirrors(Mirrors mirrors)
{
    const QRectF board = layout().bounds();
    const QPointF middle = board.center();
    m_painter.setPen(QPen(theme().ink, 2, Qt::DashLine, Qt::FlatCap));
    if (mirrors.leftRight)
        m_painter.drawLine(QLineF(middle.x(), board.top(), middle.x(), board.bottom()));
    if (mirrors.topBottom)
        m_painter.drawLine(QLineF(board.left(), middle.y(), board.right(), middle.y()));
}

void SketchPainter::paintCursor(Cell cell, Qt::PenStyle style)
{
    outline(grown(layout().rectOf(cell), 1), Qt::black, style);
}

void SketchPainter::outline(const QRect &rect, const QColor &colour, Qt::PenStyle style)
{
    const int width = 2 * qRound(m_painter.device()->devicePixelRatio());
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(Qt::white, 2 * width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    m_painter.drawRect(rect);
    m_painter.setPen(QPen(colour, width, style, Qt::FlatCap, Qt::MiterJoin));
    m_painter.drawRect(rect);
}
