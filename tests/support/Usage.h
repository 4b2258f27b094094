#pragma once

#include "tests/support/Program.h"

#include <unistd.h>

/// What a process has used so far, over all its threads, as Linux counts it.
struct Usage {
    double processorMs = 0;
    qint64 wakeUps = 0;
    double residentMiB = 0;

    static Usage of(qint64 process)
    {
        const QString folder = QStringLiteral("/proc/%1/").arg(process);
        Usage usage;
        for (const QFileInfo &thread :
             QDir(folder + "task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QByteArrayList fields = contentsOf(thread.filePath() + "/schedstat").trimmed().split(' ');
            usage.processorMs += fields.value(0).toDouble() / 1e6;
            usage.wakeUps += fields.value(2).toLongLong();
        }
        usage.residentMiB =
            contentsOf(folder + "statm").split(' ').value(1).toDouble() * sysconf(_SC_PAGESIZE) / (1 << 20);
        return usage;
    }
};
