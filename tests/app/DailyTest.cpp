#include "app/levels/Daily.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "tests/support/TestRegistry.h"

#include <QCryptographicHash>
#include <QTest>

class DailyTest : public QObject
{
    Q_OBJECT

private slots:
    void pastChallengesNeverChange()
    {
        // This covers the mazes' pictures too: one that was released can be added to, but not redrawn.
        const auto hashOf = [](QDate first, QDate end) {
            QCryptographicHash hash(QCryptographicHash::Sha1);
            for (QDate day = first; day < end; day = day.addDays(1)) {
                const Setup setup = dailyChallenge(day);
                hash.addData(keyOf(setup.category).toLatin1() + QByteArray::number(setup.seed));
            }
            return hash.result().toHex();
        };
        QCOMPARE(hashOf({2027, 1, 1}, {2027, 2, 1}), "ccdfc5438c94e0a5fea78b2a40f1b300e6dbf8c1");
        QCOMPARE(hashOf({2027, 2, 1}, {2037, 1, 1}), "de861d71ea9a4931c546a3e0001e42517d050520");
    }

    void eachDayIsStoredAndRanksAlone()
    {
        QSet<QString> keys;
        for (int day = 0; day < 366; ++day) {
            const Setup setup = dailyChallenge(QDate(2027, 1, 1).addDays(day));
            QVERIFY(readReplay(compactJson(toJson(Game(setup)))).setup() == setup);
            keys += keyOf(setup.category);
        }
        QCOMPARE(keys.size(), 366);
    }
};

REGISTER_TEST(DailyTest, QCoreApplication)
#include "DailyTest.moc"
