#include "model/text/Wording.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"

#include <QSemaphore>
#include <QSignalSpy>

/// The way from a game's last tick to its result on the panel.
class ResultTest : public QObject
{
    Q_OBJECT

private slots:
    void thePanelIsBuiltOnceAndWhole()
    {
        Sitting at;
        at.playTo(10);
        at.settle();
        std::vector<PanelContent> panels;
        connect(&at.session(), &Session::changed, this, [&] {
            if (!at.game().canAdvance())
                panels.push_back(at.content());
        });
        at.session().setResultTimeout(1h);
        at.lose();
        at.settle();
        QCOMPARE(panels.size(), 1U);
        QCOMPARE(panels[0].summary.value().signature.value().rank, "Rank 1");
        QVERIFY(panels[0].advice);
        QCOMPARE(panels[0].lines.at(0).title, "New trophy: First Bite");
    }

    void aSlowDiskDelaysOnlyTheRank()
    {
        Sitting at;
        at.playTo(1);
        QSemaphore gate;
        at.profile().storage().run([&gate](Storage &) { gate.acquire(); });
        at.lose();
        QSignalSpy changes(&at.session(), &Session::changed);
        const bool hasChanged = changes.wait(60'000);
        const QString earlyRank = at.content().summary.value().signature.value().rank;
        gate.release();
        at.settle();
        QVERIFY(hasChanged);
        QCOMPARE(earlyRank, "");
        QCOMPARE(at.content().summary.value().signature.value().rank, "Rank 1");
    }
    void historyNamesTheObstacle()
    {
        Sitting at;
        Game game(Setup{{Level::fromRows({"......", "..>P..", "......", "p....."})}});
        game.advance({Direction::Right});
        at.profile().records().store({QUuid::createUuid(), game, {}, at.now});
        const GameRow row = at.history().at(0);
        QCOMPARE(endingText(game.category(), row.outcome, row.cause), "Hit a closed door");
    }
};

REGISTER_TEST(ResultTest, QCoreApplication)
#include "ResultTest.moc"
