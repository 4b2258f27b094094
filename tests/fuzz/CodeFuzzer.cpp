#include "model/base/Refusal.h"
#include "model/formats/Envelope.h"
#include "model/formats/ShareCode.h"
#include "tests/support/Codes.h"

namespace {

void check(const QString &text)
{
    std::optional<SharedGame> shared;
    try {
        findSharedLevel(text);
        shared = findSharedGame(text);
    } catch (const Refusal &) {
        return;
    }
    if (!shared)
        return;
    const std::optional<SharedGame> again = findSharedGame(shareCodeOf(*shared));
    if (!again || again->game.state() != shared->game.state())
        std::abort();
}

} // namespace

/// Any bytes are refused, hold no code, or are a game that survives being shared again. They are also tried
/// inside an envelope, whose checksum no fuzzer would guess.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    check(QString::fromUtf8(bytes));
    check(envelopeOf("snake", bytes.left(maxCodeLength / 2)));
    return 0;
}
