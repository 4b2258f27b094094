#pragma once

#include "model/editing/Review.h"
#include "model/editing/Stroke.h"
#include "view/board/BoardPainter.h"

#include <QAbstractScrollArea>

/// Shows a sketch, and turns the mouse and the keys into strokes on it.
class LevelCanvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit LevelCanvas(Theme theme, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);
    // These three drop a stroke that is under way.
    void setSketch(const Sketch &sketch, const Review &review);
    void setBrush(Brush brush);
    void setMirrors(Mirrors mirrors);

    /// With the stroke that is under way.
    const Sketch &shown() const { return m_stroke ? m_stroke->result() : m_sketch; }
    /// In the viewport's coordinates.
    QPoint centreOf(Cell cell) const;

    void zoomIn();
    void zoomOut();
    void zoomToFit();

signals:
    void drawn(const Sketch &sketch);
    /// Where the cursor is and what lies there, in words.
    void described(const QString &description);

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override;
    void changeEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *) override;
    void focusOutEvent(QFocusEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    /// What keeps the tool down.
    enum class Grip { Mouse, Shift, Space };

    QRect space() const;
    BoardLayout boardLayout() const;
    Cell cellUnder(QPointF position) const;
    /// In device pixels. A size at which all fits means "fit".
    void setCellSize(int size);
    void updateScrollBars();
    void revealCursor();

    void moveCursor(Cell cell);
    void steer(Direction direction, Qt::KeyboardModifiers modifiers);
    void beginStroke(Brush brush, Grip grip);
    void finishStroke();
    void dropStroke();
    void refresh();

    Theme m_theme;
    Sketch m_sketch;
    Review m_review;
    Brush m_brush = Tool::Pencil;
    Mirrors m_mirrors;
    Cell m_cursor;
    std::optional<Stroke> m_stroke;
    Grip m_grip = Grip::Mouse;
    /// None while the whole sketch is fitted into the view.
    std::optional<int> m_cellSize;
    int m_wheelAngle = 0;
    std::optional<BoardPainter> m_painter;
};
