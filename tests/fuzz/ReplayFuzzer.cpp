#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"

/// Any bytes are either refused, or are a game that survives being written and read again.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    std::optional<Game> game;
    try {
        game = readReplay(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const Refusal &) {
        return 0;
    }
    if (readReplay(compactJson(toJson(*game))).state() != game->state())
        std::abort();
    return 0;
}
