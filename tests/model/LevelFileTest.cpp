#include "model/formats/CategoryFormat.h"
#include "model/formats/LevelFormat.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QtTest>

namespace {

const QString samplePicture = "#######\n#.....#\n#1.v.1#\n#.....#\n#######";
const QString title = "Zoé’s 小 yard";
const QString sample = title + '\n' + samplePicture + '\n';

QByteArray edited(const QString &before, const QString &after)
{
    return QString(sample).replace(before, after).toUtf8();
}

QByteArray withMark(const QString &text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
}

QByteArray openBoard(int width, int height)
{
    return '>' + QByteArray(QByteArray(width, '.') + '\n').repeated(height).mid(1);
}

} // namespace

class LevelFileTest : public QObject
{
    Q_OBJECT

private slots:
    void readsFilesAsPeopleTypeThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString windows = QString(sample).replace("\n", "\r\n");
        QTest::newRow("plain") << sample.toUtf8();
        QTest::newRow("no last line end") << sample.trimmed().toUtf8();
        QTest::newRow("byte order mark") << withMark(sample, QStringConverter::Utf8);
        QTest::newRow("UTF-16 LE") << withMark(windows, QStringConverter::Utf16LE);
        QTest::newRow("UTF-16 BE") << withMark(windows, QStringConverter::Utf16BE);
        QTest::newRow("CRLF") << windows.toUtf8();
        QTest::newRow("CR") << edited("\n", "\r");
        QTest::newRow("blank lines around") << QString("\n \n" + sample + "\t\n\n").toUtf8();
        QTest::newRow("blank line after the title") << edited(title, title + '\n');
        QTest::newRow("trailing spaces") << edited("\n", "  \n");
        QTest::newRow("trailing space on one row") << edited("1#", "1# \t");
        QTest::newRow("spaces for floor") << edited(".", " ");
        QTest::newRow("spaces for some floor") << edited(".....", ". . .");
        QTest::newRow("spaces for floor, and trailing") << edited(".", " ").replace("\n", "  \n");
        QTest::newRow("capital V") << edited("v", "V");
        QTest::newRow("labelled title") << edited(title, "title:  " + title);
        QTest::newRow("all at once") << withMark(
            "\r\n" + QString(windows).replace('v', 'V').replace('.', ' ').replace("\r", " \r") + "\r\n",
            QStringConverter::Utf16LE);
    }

    void readsFilesAsPeopleTypeThem()
    {
        QFETCH(QByteArray, bytes);
        const Level level = readLevel(bytes);
        QCOMPARE(level.rows(), samplePicture.split('\n'));
        QCOMPARE(level.title().text, title);
        QVERIFY(!level.title().isSourceText);
    }

    void spacesAtAnOpenEdgeAreFloor()
    {
        QCOMPARE(readLevel("     \n  >  \n # # \n     \n").rows(),
                 (QStringList{".....", "..>..", ".#.#.", "....."}));
        QCOMPARE(readLevel("#   #\n  >\n\n#\n").rows(), (QStringList{"#...#", "..>..", ".....", "#...."}));
    }

    void acceptsTheEndsOfEachRange()
    {
        QCOMPARE(readLevel(openBoard(4, 4)).size(), QSize(4, 4));
        QCOMPARE(readLevel(openBoard(200, 200).leftJustified(1 << 20, '\n')).size(), QSize(200, 200));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "no picture";
        QTest::newRow("only a title") << title.toUtf8() << "no picture";
        QTest::newRow("too big") << openBoard(4, 4).leftJustified((1 << 20) + 1, '\n') << "1 MiB";
        QTest::newRow("too wide") << openBoard(201, 4) << "201×4";
        QTest::newRow("too high") << openBoard(4, 201) << "4×201";
        QTest::newRow("too small") << openBoard(4, 3) << "4×3";
        QTest::newRow("letter") << edited("v.", "vx") << "Line 4, column 5: The character “x”";
        QTest::newRow("letter, further down")
            << QByteArray("\r\n\r\n" + edited("v.", "vЖ")) << "Line 6, column 5: The character “Ж”";
        QTest::newRow("emoji") << edited("v.", "v🍎") << "Line 4, column 5: The character “🍎”";
        QTest::newRow("letter in the first row")
            << QByteArray("..x.\n" + openBoard(4, 4)) << "Line 1, column 3: The character “x”";
        QTest::newRow("tab") << edited("v.", "v\t") << "Line 4, column 5: The character “⇥”";
        QTest::newRow("zero") << edited("#1", "#0") << "Line 4, column 2: The character “0”";
        QTest::newRow("short row") << edited("1#", "1") << "Line 4, column 7: The row is not as long";
        QTest::newRow("long row") << edited("1#", "1##") << "Line 4, column 8: The row is not as long";
        QTest::newRow("blank row") << edited("1#", "1#\n") << "Line 5, column 1: The row is not as long";
        QTest::newRow("lone portal") << edited("1#", ".#") << "Line 4, column 2: Portal 1";
        QTest::newRow("third portal") << edited("1.", "11") << "Line 4, column 6: Portal 1";
        QTest::newRow("no start") << edited("v", ".") << "needs 1 start";
        QTest::newRow("no room for food") << QByteArray("####\n#>##\n####\n####") << "no cell for food";
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] { readLevel(bytes); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void titleSurvivesSaving_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"", "Level 1", "A", "v", "1999", "#######", "v1.2", "Wait....", "Title: mine", "迷宫", "🐍"})
            QTest::addRow("'%s'", text) << QString::fromUtf8(text);
    }

    void titleSurvivesSaving()
    {
        QFETCH(QString, text);
        const Level level = readLevel(toBytes({text, samplePicture.split('\n')}));
        QCOMPARE(level.title().text, text);
        QCOMPARE(level.rows(), samplePicture.split('\n'));
    }

    void titleIsTidiedAndCut()
    {
        QCOMPARE(readLevel(toBytes({" two\nlines ", samplePicture.split('\n')})).title().text, "two lines");
        QCOMPARE(readLevel(edited(title, QString(500, 'a'))).title().text.size(), Level::Title::maxLength);
    }

    void titleTravelsWithACategoryButNotInItsKey()
    {
        const Level untitled = readLevel(samplePicture.toUtf8());
        for (const bool isOurs : {false, true}) {
            const Category category{untitled.titled({title, isOurs})};
            QCOMPARE(toJson(category).value(isOurs ? "maze" : "title").toString(), title);
            const Level copy = categoryFromJson(toJson(category), 1).level;
            QCOMPARE(copy.title().text, title);
            QCOMPARE(copy.title().isSourceText, isOurs);
            QCOMPARE(keyOf(category), keyOf(Category{untitled}));
        }
    }
};

REGISTER_TEST(LevelFileTest, QCoreApplication)
#include "LevelFileTest.moc"
