#pragma once

#include "app/records/Profile.h"
#include "model/editing/Sketch.h"

#include <QPointer>
#include <QUndoStack>

/// The sketch being edited, its history and its file. All reading and writing is on the storage thread.
class Document : public QObject
{
    Q_OBJECT

public:
    using Next = std::function<void()>;

    explicit Document(Profile &profile);
    ~Document() override; // NOLINT(bugprone-exception-escape)

    const Sketch &sketch() const { return m_sketch; }
    QUndoStack &history() { return m_history; }
    bool isUnsaved() const { return m_sketch != m_saved; }
    /// Empty until it has a file.
    const QString &path() const { return m_path; }
    bool isInMyLevels() const;
    /// For Save As, without a suffix.
    QString suggestedPath() const;

    /// One step of the history, unless nothing changes. Changes of the title or the author in a row are one
    /// step.
    void edit(const Sketch &sketch);

    // These three drop unsaved work.
    void startAfresh();
    void revert();
    void open(const QString &path);

    /// Without a path it goes to its own file, or to a new one in the levels folder.
    /// `next` is called only if it was written.
    /// If its own file has been changed from outside, it reloads an unedited sketch, and otherwise emits
    /// conflicted().
    void save(const QString &path = {}, const Next &next = {});
    /// Saves to a new file in the levels folder.
    void saveAsCopy(const Next &next);
    /// Reads the file again if it has been changed from outside, and the sketch is unedited.
    void reloadIfChanged();

signals:
    void changed();
    /// A file was read or written.
    void succeeded();
    void saved();
    void failed(const QString &message);
    /// Both the sketch and its file have changed, so nothing was saved. `next` is that of save().
    void conflicted(const Document::Next &next);

private:
    class Edit;
    enum class Target : std::uint8_t { OwnFile, NewFile };

    /// Only jobs touch it, so that each save sees the one before it, even one that is not reported yet.
    struct OnDisk {
        QString path;
        Sketch sketch;
        QStringList badLines{};
        /// The contents of the file when it was last read or written.
        QByteArray bytes{};

        bool hasFileChanged() const;
    };

    /// Keeps unsaved work as a draft in the levels folder, and removes that once there is none.
    void updateDraft();
    void reset(const OnDisk &onDisk);
    /// `target` applies if `path` is empty.
    void write(const QString &path, Target target, const Next &next);
    /// Runs a job that gives an OnDisk or throws Refusal.
    template <typename Job, typename Done>
    void run(Job job, Done done);

    /// A window can outlive its parent's profile.
    QPointer<StorageThread> m_storage;
    QString m_folder;
    Sketch m_sketch;
    Sketch m_saved;
    QString m_path;
    std::shared_ptr<OnDisk> m_onDisk = std::make_shared<OnDisk>();
    /// The draft's path. Only jobs touch it.
    std::shared_ptr<QString> m_draft = std::make_shared<QString>();
    QTimer m_draftDelay{this};
    QUndoStack m_history;
};
