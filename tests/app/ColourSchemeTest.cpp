#include "app/platform/ColourScheme.h"
#include "tests/support/TestRegistry.h"

#include <QGuiApplication>
#include <QPalette>
#include <QSignalSpy>
#include <QTest>

#ifdef QT_DBUS_LIB

#include "tests/support/MockBus.h"

namespace {

constexpr quint32 noPreference = 0;
constexpr quint32 dark = 1;
constexpr quint32 light = 2;

struct MockPortal : MockService {
    MockPortal() : MockService("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop") {}

    static QVariant wrapped(const QVariant &value) { return QVariant::fromValue(QDBusVariant(value)); }

    void answerRead(quint32 scheme) const { answer(0, wrapped(wrapped(scheme))); }

    void change(const QVariant &value, const QString &key = "color-scheme") const
    {
        announce("org.freedesktop.portal.Settings", "SettingChanged",
                 {"org.freedesktop.appearance", key, wrapped(value)});
    }
};

void paint(Qt::GlobalColor window)
{
    QGuiApplication::setPalette(QPalette(window));
}

} // namespace

class ColourSchemeTest : public QObject
{
    Q_OBJECT

    MockBus m_bus;

public:
    static void initMain() { MockBus::shutOutTheDesktop(); }

private slots:
    void init() { paint(Qt::white); }

    /// Must be the first.
    void beforeItsStartItFollowsThePaletteAndAsksNobody()
    {
        paint(Qt::black);
        const ColourScheme scheme;
        const QSignalSpy changes(&scheme, &ColourScheme::changed);
        QVERIFY(scheme.isDark());
        paint(Qt::white);
        QTRY_VERIFY(!scheme.isDark());
        paint(Qt::lightGray);
        MockBus::settle();
        QCOMPARE(changes.size(), 1);
        QCOMPARE(MockBus::connectionCount(), 1);
    }

    void itFollowsTheDarkSwitch()
    {
        MockPortal portal;
        ColourScheme scheme;
        const QSignalSpy changes(&scheme, &ColourScheme::changed);
        scheme.start();
        QTRY_COMPARE(portal.calls.size(), 1);
        QCOMPARE(portal.calls[0].interface(), "org.freedesktop.portal.Settings");
        QCOMPARE(portal.calls[0].member(), "Read");
        QCOMPARE(portal.calls[0].arguments(), QVariantList({"org.freedesktop.appearance", "color-scheme"}));
        QVERIFY(!scheme.isDark());
        portal.answerRead(dark);
        QTRY_VERIFY(scheme.isDark());
        portal.change(noPreference);
        QTRY_VERIFY(!scheme.isDark());
        portal.change(dark, "contrast");
        MockBus::settle();
        QVERIFY(!scheme.isDark());
        portal.change(dark);
        QTRY_VERIFY(scheme.isDark());
        QCOMPARE(changes.size(), 3);
    }

    void onlyAKnownPreferenceOutranksThePalette()
    {
        paint(Qt::black);
        MockPortal portal;
        ColourScheme scheme;
        scheme.start();
        QTRY_COMPARE(portal.calls.size(), 1);
        portal.refuse(0);
        for (const QVariant &vague : {QVariant(noPreference), QVariant(3U), QVariant("dusk")}) {
            portal.change(light);
            QTRY_VERIFY(!scheme.isDark());
            portal.change(vague);
            QTRY_VERIFY(scheme.isDark());
        }
    }

    void thePaletteServesUntilAPortalComesUp()
    {
        ColourScheme scheme;
        scheme.start();
        MockBus::settle();
        paint(Qt::black);
        QTRY_VERIFY(scheme.isDark());
        MockPortal portal;
        QTRY_COMPARE(portal.calls.size(), 1);
        portal.answerRead(light);
        QTRY_VERIFY(!scheme.isDark());
        portal.change(dark);
        QTRY_VERIFY(scheme.isDark());
    }
};

REGISTER_TEST(ColourSchemeTest, QApplication)
#include "ColourSchemeTest.moc"

#endif
