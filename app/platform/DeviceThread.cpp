#include "app/platform/DeviceThread.h"

namespace {

QList<QThread *> stuckThreads;

} // namespace

DeviceThread::DeviceThread() = default;

DeviceThread::~DeviceThread()
{
    constexpr int patienceMs = 150;
    post([] { QThread::currentThread()->quit(); });
    if (!m_thread->wait(patienceMs))
        stuckThreads += m_thread.release();
}

void DeviceThread::post(std::function<void()> job)
{
    if (!m_worker) {
        m_worker = new QObject;
        m_worker->moveToThread(m_thread.get());
        QObject::connect(m_thread.get(), &QThread::finished, m_worker, &QObject::deleteLater);
        m_thread->start();
    }
    QMetaObject::invokeMethod(m_worker, std::move(job));
}

bool DeviceThread::isAnyStuck()
{
    return !stuckThreads.isEmpty();
}
