#pragma once

#include "tests/support/Program.h"

#include <QTest>

#include <span>

/// A sound server in a program's scratch home. Its outputs, "speakers" (the default) and "headphones", go
/// nowhere.
class SoundServer
{
public:
    explicit SoundServer(const Program &program)
        : m_program(program),
          m_process(program.start({"-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix", "-L",
                                   "module-null-sink norewinds=1 sink_name=speakers", "-L",
                                   "module-null-sink norewinds=1 sink_name=headphones"},
                                  "pulseaudio"))
    {
        if (!QTest::qWaitFor([this] { return switchTo("speakers"); }, 30'000))
            qFatal("The sound server did not start");
    }

    static bool isInstalled() { return !QStandardPaths::findExecutable("pulseaudio").isEmpty(); }

    ~SoundServer() { stop(*m_process); }
    Q_DISABLE_COPY_MOVE(SoundServer)

    bool switchTo(const QString &output) const
    {
        return m_program.run({"set-default-sink", output}, "pactl").status == 0;
    }

    bool hasClient(const QByteArray &name) const
    {
        return m_program.run({"list", "short", "clients"}, "pactl").output.contains(name);
    }

    qint64 process() const { return m_process->processId(); }

private:
    const Program &m_program;
    std::unique_ptr<QProcess> m_process;
};

/// Listens to one output of a `SoundServer`.
class Recorder
{
public:
    Recorder(const Program &program, const QString &output)
        : m_process(program.start(
              {"--device=" + output + ".monitor", "--format=s16le", "--channels=1", "--latency-msec=20"},
              "parec"))
    {
        if (!m_process->waitForReadyRead())
            qFatal("The recorder did not start");
    }

    ~Recorder() { stop(*m_process); }
    Q_DISABLE_COPY_MOVE(Recorder)

    /// The highest level so far, out of 32,767.
    int peak()
    {
        m_heard += m_process->readAll();
        int highest = 0;
        for (const int level :
             std::span(reinterpret_cast<const qint16 *>(m_heard.constData()), m_heard.size() / 2))
            highest = std::max(highest, std::abs(level));
        return highest;
    }

    bool waitForSound()
    {
        return QTest::qWaitFor([this] { return peak() > 1000; }, 15'000);
    }

private:
    std::unique_ptr<QProcess> m_process;
    QByteArray m_heard;
};
