#include "app/editor/Document.h"

#include "app/levels/LevelFiles.h"
#include "app/platform/Files.h"
#include "model/base/Tr.h"

#include <QDir>
#include <QGuiApplication>

#include <variant>

namespace {

constexpr int maxUndoSteps = 1000;

} // namespace

class Document::Edit : public QUndoCommand
{
public:
    Edit(Document &document, Sketch after)
        : m_document(document), m_before(document.m_sketch), m_after(std::move(after))
    {
    }

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }
    /// Qt merges the commands that share an id other than -1.
    int id() const override
    {
        if (m_before.title() != m_after.title())
            return 0;
        return m_before.headers().author != m_after.headers().author ? 1 : -1;
    }

    bool mergeWith(const QUndoCommand *next) override
    {
        m_after = static_cast<const Edit *>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    void show(const Sketch &sketch)
    {
        m_document.m_sketch = sketch;
        emit m_document.changed();
    }

    Document &m_document;
    Sketch m_before;
    Sketch m_after;
};

Document::Document(Profile &profile) : m_storage(&profile.storage()), m_folder(profile.paths().levels())
{
    m_history.setUndoLimit(maxUndoSteps);
    // When the display goes, the program ends without a word, so the draft cannot wait for that.
    m_draftDelay.setSingleShot(true);
    m_draftDelay.setInterval(500ms);
    connect(&m_draftDelay, &QTimer::timeout, this, &Document::updateDraft);
    connect(qApp, &QGuiApplication::commitDataRequest, this, &Document::updateDraft);
    connect(this, &Document::changed, this, [this] {
        if (!isUnsaved())
            updateDraft();
        else if (!m_draftDelay.isActive())
            m_draftDelay.start();
    });
}

Document::~Document() // NOLINT(bugprone-exception-escape): the job throws on the storage thread.
{
    updateDraft();
}

void Document::updateDraft()
{
    m_draftDelay.stop();
    const auto update = [folder = m_folder, sketch = m_sketch, onDisk = m_onDisk, draft = m_draft] {
        const QString name = fileNameFor(sketch.title()) + "-draft";
        const QByteArray bytes = toBytes(sketch.file());
        if (!draft->isEmpty() && onDisk->sketch != sketch && QFileInfo(*draft).fileName().startsWith(name))
            return saveDocument(*draft, bytes);
        const QString former =
            std::exchange(*draft, onDisk->sketch == sketch ? QString() : saveAsNewLevel(folder, name, bytes));
        if (!former.isEmpty())
            QFile::remove(former);
    };
    if (m_storage) {
        m_storage->run([update](Storage &) { update(); });
        return;
    }
    try {
        update();
    } catch (const Refusal &refusal) {
        qWarning("%s", refusal.what()); // No window is left to show it.
    }
}

bool Document::isInMyLevels() const
{
    return !m_path.isEmpty() && QFileInfo(m_path).dir() == QDir(m_folder);
}

QString Document::suggestedPath() const
{
    return (m_path.isEmpty() ? m_folder : QFileInfo(m_path).path()) + u'/' + fileNameFor(m_sketch.title());
}

void Document::edit(const Sketch &sketch)
{
    if (sketch != m_sketch)
        m_history.push(new Edit(*this, sketch));
}

void Document::startAfresh()
{
    reset({});
}

void Document::revert()
{
    m_sketch = m_saved;
    m_history.clear();
    emit changed();
}

bool Document::OnDisk::hasFileChanged() const
{
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) && file.read(bytes.size() + 1) != bytes;
}

void Document::reset(const OnDisk &onDisk)
{
    m_sketch = m_saved = onDisk.sketch;
    m_path = onDisk.path;
    m_onDisk = std::make_shared<OnDisk>(onDisk);
    m_history.clear();
    emit changed();
}

template <typename Job, typename Done>
void Document::run(Job job, Done done)
{
    using Result = std::variant<OnDisk, QString>;
    const auto attempt = [job](Storage &) -> Result {
        try {
            return job();
        } catch (const Refusal &refusal) {
            return refusal.message();
        }
    };
    whenDone(m_storage->run(attempt), this, [this, done](const Result &result) {
        if (const auto *problem = std::get_if<QString>(&result))
            return emit failed(*problem);
        emit succeeded();
        done(std::get<OnDisk>(result));
    });
}

void Document::open(const QString &path)
{
    run(
        [path = QFileInfo(path).absoluteFilePath()] {
            // Another program's file is never written over in our format.
            const bool isOurs = path.endsWith(".snakelevel", Qt::CaseInsensitive);
            const LevelFile file = loadDraft(path);
            return OnDisk{isOurs ? path : QString(), Sketch(file), file.badLines,
                          isOurs ? readFile(path, maxLevelMiB) : QByteArray()};
        },
        [this, givenUp = m_sketch](const OnDisk &read) {
            // What was drawn while a slow disk was reading has not been given up.
            if (m_sketch != givenUp && isUnsaved())
                return;
            reset(read);
            for (const QString &line : read.badLines)
                emit failed(line + u' ' + Tr::tr("Saving leaves this line out."));
        });
}

void Document::reloadIfChanged()
{
    whenDone(m_storage->run([onDisk = m_onDisk](Storage &) { return onDisk->hasFileChanged(); }), this,
             [this, onDisk = m_onDisk](bool hasChanged) {
                 if (hasChanged && onDisk == m_onDisk && !isUnsaved())
                     open(m_path);
             });
}

void Document::save(const QString &path, const Next &next)
{
    write(path, Target::OwnFile, next);
}

void Document::saveAsCopy(const Next &next)
{
    write({}, Target::NewFile, next);
}

void Document::write(const QString &path, Target target, const Next &next)
{
    run(
        [path, usesOwnFile = path.isEmpty() && target == Target::OwnFile, folder = m_folder,
         sketch = m_sketch, onDisk = m_onDisk] {
            if (usesOwnFile && onDisk->hasFileChanged())
                return OnDisk();
            const QByteArray bytes = toBytes(sketch.file());
            QString written = usesOwnFile ? onDisk->path : path;
            if (written.isEmpty())
                written = saveAsNewLevel(folder, fileNameFor(sketch.title()), bytes);
            else
                saveDocument(written, bytes);
            return *onDisk = {written, sketch, {}, bytes};
        },
        [this, next, onDisk = m_onDisk](const OnDisk &written) {
            if (onDisk != m_onDisk)
                return;
            if (written.path.isEmpty())
                return isUnsaved() ? emit conflicted(next) : open(m_path);
            m_saved = written.sketch;
            m_path = written.path;
            emit changed();
            emit saved();
            if (next)
                next();
        });
}
