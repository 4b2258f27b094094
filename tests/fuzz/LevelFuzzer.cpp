#include "model/formats/LevelFormat.h"

/// Any bytes are either refused, or are a level that survives being written and read again.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    std::optional<Challenge> level;
    try {
        level = readChallenge(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const Refusal &) {
        return 0;
    }
    if (readChallenge(toBytes(fileOf(*level))) != *level)
        std::abort();
    return 0;
}
