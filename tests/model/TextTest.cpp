#include "model/base/Text.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/LevelFormat.h"
#include "tests/support/Boards.h"
#include "tests/support/Codes.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

#include <QTest>

/// Text from players and files stays text.
class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanTextRemovesControls_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("newline") << "Ann\r\nscored 999" << "Ann scored 999";
        QTest::newRow("line separator") << "a\u2028b" << "a b";
        QTest::newRow("escape") << "\x1b[2J" << "\ufffd[2J";
        QTest::newRow("C1 control") << QString(QChar(0x9b)) << "\ufffd";
        QTest::newRow("direction override") << QStringLiteral("a%1b").arg(QChar(0x202e)) << "ab";
        QTest::newRow("unpaired surrogate") << QStringLiteral("a%1").arg(QChar(0xd83d)) << "a";
        QTest::newRow("joiner") << "می\u200cشود" << "می\u200cشود";
        QTest::newRow("emoji at the limit") << "123456789012345🐍" << "123456789012345";
        QTest::newRow("family at the limit") << "1234567890👨‍👩‍👧" << "1234567890";
        QTest::newRow("emoji that fits") << "12345678901234🐍x" << "12345678901234🐍";
    }

    void cleanTextRemovesControls()
    {
        QFETCH(const QString, text);
        QTEST(cleanText(text, 16), "expected");
    }

    void refusalsAndTitlesHaveNoControls()
    {
        const QJsonObject rules{{"rules", QJsonObject{{"\x1b]0;x\a", true}}}};
        const QString picture = "\n.....\n..>..\n.....\n.....\n";
        const Challenge titled =
            readChallenge(QString("Title: a%1b\nAuthor: \x1b" + picture).arg(QChar(0x202e)).toUtf8());
        for (const QString &text : {refusalOf([&] { categoryFromJson(rules, 1); }), refusalOf([&] {
                                        readChallenge(("Wrap: \x1b[1m\nFood: 2" + picture).toUtf8());
                                    }),
                                    titled.level.title().text, titled.headers.author})
            QVERIFY2(!text.isEmpty() && std::ranges::none_of(text, isControlCharacter), qPrintable(text));
    }

    void codesSurviveAPhonesCorrections()
    {
        const QString code = shareCodeOf({gameScoring(2), {}, {}});
        for (const QString prefix : {"Snake1-", "SNAKE1–", "snake1 — ", "snake1‑", "snake1−"})
            QCOMPARE(findSharedGame(prefix + code.section(u'-', 1)).value().game.score(), 2);
    }

    void allCodesOfATextAreFoundOnceAndCanBeDisabled()
    {
        const QString game = shareCodeOf({gameScoring(1), {}, {}});
        const QString text =
            QStringList{shareCodeOfLevel("a"), game, shareCodeOfLevel("b"), game}.join(" and ");
        const ShareCodes codes = findShareCodes(text);
        QCOMPARE(codes.games.size(), 1);
        QCOMPARE(codes.levels.size(), 2);
        QCOMPARE(decodeLevel(codes.levels.last()), "b");
        QCOMPARE(findShareCodes(disableCodes(text)).count(), 0);
        QCOMPARE(disableCodes("Anne-Marie"), "Anne-Marie");
    }
};

REGISTER_TEST(TextTest, QCoreApplication)
#include "TextTest.moc"
