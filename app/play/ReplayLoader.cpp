#include "app/play/ReplayLoader.h"

#include "app/platform/Background.h"
#include "app/platform/SharedFiles.h"
#include "model/base/Tr.h"
#include "view/panel/PanelContent.h"

#include <QFileInfo>

namespace {

struct Loaded {
    LoadedReplay replay;
    QString problem{};
};

void check(QPromise<Loaded> &promise, const std::function<QJsonObject()> &read)
{
    promise.setProgressRange(0, ReplayLoader::progressSteps);
    try {
        const QJsonObject json = read();
        ReplayFile file = parseReplay(json);
        auto timeline = std::make_shared<const Timeline>(std::move(file.replay), [&](double share) {
            promise.setProgressValue(static_cast<int>(share * (ReplayLoader::progressSteps - 1)));
            if (promise.isCanceled())
                throw Refusal({});
        });
        file.checkResult(timeline->game().world());
        promise.addResult(Loaded{{timeline, cleanText(json["player"].toString(), maxNameLength),
                                  QDateTime::fromString(json["date"].toString(), Qt::ISODate)}});
    } catch (const Refusal &refusal) {
        promise.addResult(Loaded{{}, refusal.message()});
    }
}

} // namespace

void ReplayLoader::cancel()
{
    ++m_request;
    std::exchange(m_work, {}).cancel();
}

void ReplayLoader::loadFile(const QString &path, const Done &done)
{
    start(QFileInfo(path).fileName(), [path] { return replayIn(readFile(path, maxReplayMiB)); }, done);
}

void ReplayLoader::loadStored(const QUuid &id, const Done &done)
{
    cancel();
    whenDone(m_records.loadExport(id), this, [this, done, request = m_request](const QJsonObject &json) {
        if (request == m_request)
            start(Tr::tr("Replay"), [json] { return json; }, done);
    });
}

void ReplayLoader::loadCode(const QByteArray &code, const Done &done)
{
    start({}, [code] { return toJson(decodeGame(code)); }, done);
}

void ReplayLoader::load(const Recording &recording, const Done &done)
{
    start(Tr::tr("Replay"), [recording] { return toJson(recording.played()); }, done);
}

void ReplayLoader::start(const QString &name, const std::function<QJsonObject()> &read, const Done &done)
{
    cancel();
    const QFuture<Loaded> work = inBackground(check, read);
    m_work = QFuture<void>(work);
    whenDone(work, this, [this, name, done](const Loaded &loaded) {
        m_work = {};
        if (loaded.replay.timeline)
            done(loaded.replay);
        else
            emit refused(name.isEmpty() ? loaded.problem : replaceControls(name) + ": " + loaded.problem);
    });
    emit started(m_work);
}
