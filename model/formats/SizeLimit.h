#pragma once

#include "model/base/Refusal.h"
#include "model/base/Tr.h"

inline void refuseIfLarger(qint64 bytes, int maxMiB)
{
    if (bytes > qint64{maxMiB} << 20)
        throw Refusal(Tr::tr("The file is larger than %1 MiB.").arg(maxMiB));
}
