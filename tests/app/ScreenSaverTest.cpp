#include "app/platform/ScreenSaverBlocker.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#ifdef QT_DBUS_LIB

#include "tests/support/MockBus.h"

namespace {

struct Saver : MockService {
    Saver() : MockService("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver") {}

    bool wasReleased(qsizetype call, quint32 cookie) const
    {
        return calls.size() > call && calls[call].member() == "UnInhibit" && calls[call].signature() == "u"
               && calls[call].arguments().first() == cookie;
    }
};

} // namespace

class ScreenSaverTest : public QObject
{
    Q_OBJECT

    MockBus m_bus;

public:
    static void initMain() { MockBus::shutOutTheDesktop(); }

private slots:
    /// Must be the first.
    void itConnectsOnlyWhenFirstNeeded()
    {
        ScreenSaverBlocker blocker;
        blocker.setBlocking(false);
        QCOMPARE(MockBus::connectionCount(), 1);
        blocker.setBlocking(true);
        QTRY_COMPARE(MockBus::connectionCount(), 2);
        MockBus::settle();
    }

    void itBlocksOnceAndReleases()
    {
        Saver saver;
        ScreenSaverBlocker blocker;
        blocker.setBlocking(true);
        QTRY_COMPARE(saver.calls.size(), 1);
        QCOMPARE(saver.calls[0].interface(), "org.freedesktop.ScreenSaver");
        QCOMPARE(saver.calls[0].member(), "Inhibit");
        QCOMPARE(saver.calls[0].signature(), "ss");
        saver.answer(0, 7U);
        MockBus::settle();
        blocker.setBlocking(true);
        MockBus::settle();
        QCOMPARE(saver.calls.size(), 1);
        blocker.setBlocking(false);
        QTRY_VERIFY(saver.wasReleased(1, 7));
    }

    void aBlockGrantedTooLateIsReleased()
    {
        Saver saver;
        ScreenSaverBlocker blocker;
        for (const bool isBlocking : {true, false, true, false})
            blocker.setBlocking(isBlocking);
        QTRY_COMPARE(saver.calls.size(), 1);
        saver.answer(0, 0U);
        QTRY_VERIFY(saver.wasReleased(1, 0));
        MockBus::settle();
        QCOMPARE(saver.calls.size(), 2);
    }

    void itFallsBackToXfceMateAndThePortal()
    {
        for (const QString name : {"org.xfce.ScreenSaver", "org.mate.ScreenSaver"}) {
            MockService saver(name, u'/' + QString(name).replace(u'.', u'/'));
            ScreenSaverBlocker blocker;
            blocker.setBlocking(true);
            QTRY_COMPARE(saver.calls.size(), 1);
            saver.answer(0, 3U);
            blocker.setBlocking(false);
            QTRY_COMPARE(saver.calls.value(1).member(), "UnInhibit");
        }
        const QString path = "/org/freedesktop/portal/desktop";
        MockService portal("org.freedesktop.portal.Desktop", path);
        ScreenSaverBlocker blocker;
        blocker.setBlocking(true);
        QTRY_COMPARE(portal.calls.size(), 1);
        QCOMPARE(portal.calls[0].signature(), "sua{sv}");
        portal.answer(0, QVariant::fromValue(QDBusObjectPath(path)));
        blocker.setBlocking(false);
        QTRY_COMPARE(portal.calls.value(1).member(), "Close");
    }

    void itReleasesWhenDestroyed()
    {
        Saver saver;
        {
            ScreenSaverBlocker blocker;
            blocker.setBlocking(true);
            QTRY_COMPARE(saver.calls.size(), 1);
            saver.answer(0, 9U);
            MockBus::settle();
        }
        QTRY_VERIFY(saver.wasReleased(1, 9));
    }

    void afterSilenceOrARefusalItAsksAgainOnlyForTheNextGame()
    {
        ScreenSaverBlocker blocker;
        blocker.setBlocking(true);
        MockBus::settle();
        Saver saver;
        for (const int call : {0, 1}) {
            blocker.setBlocking(false);
            blocker.setBlocking(true);
            QTRY_COMPARE(saver.calls.size(), call + 1);
            QCOMPARE(saver.calls[call].member(), "Inhibit");
            saver.refuse(call);
            MockBus::settle();
            QCOMPARE(saver.calls.size(), call + 1);
        }
    }
};

REGISTER_TEST(ScreenSaverTest, QCoreApplication)
#include "ScreenSaverTest.moc"

#endif
