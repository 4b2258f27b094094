#include "app/platform/JsonFile.h"
#include "app/platform/SharedFiles.h"
#include "model/base/Refusal.h"

#include <QBuffer>
#include <QTemporaryFile>

namespace {

/// Its text chunk holds the bytes, since no fuzzer would guess a PNG's checksums.
QByteArray pictureWith(const QByteArray &bytes)
{
    QImage picture(1, 1, QImage::Format_Mono);
    picture.fill(0);
    picture.setText("snake-replay", QString::fromUtf8(bytes));
    QBuffer file;
    picture.save(&file, "PNG");
    return file.data();
}

} // namespace

/// Any file that is imported or opened, as an export, a text with a code or a picture, gives games or
/// complaints.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static QTemporaryFile file;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    for (const QByteArray &content : {bytes, pictureWith(bytes), pictureWith({}).left(33) + bytes}) {
        if (!file.open() || !file.resize(0) || file.write(content) != content.size())
            std::abort();
        file.close();
        readJsonFile(
            file.fileName(), [](const QJsonObject &json, const JsonSource &) { sharedGameOf(json); },
            [](const QString &) {});
    }
    return 0;
}
