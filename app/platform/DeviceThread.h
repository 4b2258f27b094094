#pragma once

#include <QThread>

#include <functional>

/// A thread for devices, whose drivers can block for many seconds. Nothing ever waits long for it.
class DeviceThread
{
public:
    DeviceThread();
    ~DeviceThread();
    Q_DISABLE_COPY_MOVE(DeviceThread)

    /// A job can outlive this object, so it must own whatever it uses.
    void post(std::function<void()> job);

    /// Whether one was left behind, still blocked. If so, the program must exit without cleaning up.
    static bool isAnyStuck();

private:
    std::unique_ptr<QThread> m_thread = std::make_unique<QThread>();
    QObject *m_worker = nullptr;
};
