#include "tests/bench/Figures.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

/// The editor on the largest level, each time up to the finished picture.
class EditorBench : public QObject
{
    Q_OBJECT

    /// A winding corridor: half of it is wall, and all of its floor is reached.
    static QStringList corridor()
    {
        Sketch sketch = Sketch().resized({Level::maxSide, Level::maxSide});
        for (int y = 1; y < Level::maxSide; y += 2) {
            const int gap = y / 2 % 2;
            Stroke wall(sketch, Tool::Line, {}, {gap, y});
            wall.moveTo({Level::maxSide - 2 + gap, y});
            sketch = wall.result();
        }
        return sketch.file().rows;
    }

private slots:
    void largestLevel()
    {
        Editor editor;
        const QStringList rows = corridor();
        const auto measure = [&](const QString &what, auto work) {
            QList<double> times;
            for (int round = 0; round < 40; ++round) {
                times += millisecondsOf([&] {
                    work(round);
                    editor.canvas().viewport()->repaint();
                });
            }
            report("Editor, 200x200, median: " + what, quantile(times, 0.5), "ms");
        };
        measure("writing and opening the file", [&](int) { editor.open(rows); });
        measure("a stroke with its check", [&](int round) { editor.drag({20, 20 + 2 * round}, {180, 150}); });
        QVERIFY(editor.rows() != rows);
        measure("undo with its check", [&](int) { editor.press(Qt::Key_Z, Qt::ControlModifier); });
        QCOMPARE(editor.rows(), rows);
        measure("moving the cursor", [&](int) { editor.press(Qt::Key_Left); });

        QList<double> checks;
        for (int round = 0; round < 40; ++round)
            checks += millisecondsOf([&] { QVERIFY(reviewOf(editor.canvas().shown()).challenge); });
        report("Editor, 200x200, median: the live check alone", quantile(checks, 0.5), "ms");
    }
};

REGISTER_TEST(EditorBench, QApplication)
#include "EditorBench.moc"
