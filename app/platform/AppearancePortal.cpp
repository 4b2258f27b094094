#include "app/platform/AppearancePortal.h"

#ifdef QT_DBUS_LIB

#include "app/platform/SessionCall.h"

#include <QDBusServiceWatcher>

namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto settingsInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

} // namespace

void AppearancePortal::start()
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, settingsInterface, "SettingChanged", {appearanceGroup, schemeKey},
                "ssv", this, SLOT(takeChange(QDBusMessage)));
    // At login the portal may come up after us.
    const auto *watcher =
        new QDBusServiceWatcher(portalService, bus, QDBusServiceWatcher::WatchForRegistration, this);
    connect(watcher, &QDBusServiceWatcher::serviceRegistered, this, &AppearancePortal::ask);
    ask();
}

void AppearancePortal::ask()
{
    // Older portals have no ReadOne.
    const QDBusMessage read =
        QDBusMessage::createMethodCall(portalService, portalPath, settingsInterface, "Read")
        << QString(appearanceGroup) << QString(schemeKey);
    callSession<QDBusVariant>(read, this, [this](const std::optional<QDBusVariant> &value) {
        if (value)
            take(value->variant());
    });
}

void AppearancePortal::takeChange(const QDBusMessage &change)
{
    take(change.arguments().value(2));
}

void AppearancePortal::take(QVariant value)
{
    // Read wraps its answer twice.
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    const Preference stated{value.toUInt()};
    m_preference = stated == Preference::Dark || stated == Preference::Light ? stated : Preference::None;
    emit answered();
}

#else

void AppearancePortal::start() {}

#endif
