#pragma once

#include "app/platform/Paths.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

inline QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QString written(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

inline void stop(QProcess &process)
{
    process.terminate();
    process.waitForFinished();
}

/// The real program, with a scratch home folder and no display.
class Program
{
public:
    struct Result {
        int status;
        QByteArray output;
        QString messages;

        QList<QJsonObject> lines() const
        {
            QList<QJsonObject> objects;
            for (const QByteArray &line : output.split('\n')) {
                if (!line.isEmpty())
                    objects += QJsonDocument::fromJson(line).object();
            }
            return objects;
        }
    };

    Program()
    {
#ifndef Q_OS_LINUX
        // Elsewhere, a home folder of our own would not keep the program away from the player's.
        environment.insert("SNAKE_FOLDER", paths().dataFolder);
#endif
#ifdef Q_OS_WIN
        for (const char *name : {"PATH", "SystemRoot", "TEMP"})
            environment.insert(name, qEnvironmentVariable(name));
#else
        environment.insert("PATH", qEnvironmentVariable("PATH") + ":/usr/games");
#endif

        environment.insert("LANG", "C.UTF-8");
        // With no sound server in the scratch home, SDL would turn to the real sound card.
        environment.insert("SDL_AUDIODRIVER", "pulseaudio");
        for (const char *name : {"HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, m_home.path());
    }

    QString path(const QString &name) const { return m_home.filePath(name); }
#ifdef Q_OS_LINUX
    Paths paths() const { return {path(".config/snake-game"), path(".local/share/snake-game")}; }
#else
    Paths paths() const { return {path("snake"), path("snake")}; }
#endif

    std::unique_ptr<QProcess> start(const QStringList &arguments, const QString &program = PROGRAM) const
    {
        auto process = std::make_unique<QProcess>();
        process->setProcessEnvironment(environment);
        process->start(program, arguments);
        if (!process->waitForStarted())
            qFatal("Cannot start %s", qPrintable(program));
        return process;
    }

    Result run(const QStringList &arguments, const QString &program = PROGRAM) const
    {
        const auto process = start(arguments, program);
        const bool exited =
            process->waitForFinished(120'000) && process->exitStatus() == QProcess::NormalExit;
        return {exited ? process->exitCode() : -1, process->readAllStandardOutput(),
                QString::fromUtf8(process->readAllStandardError())};
    }

    QList<QJsonObject> storedGames() const { return run({"export"}).lines(); }

    QProcessEnvironment environment;

private:
    QTemporaryDir m_home;
};
