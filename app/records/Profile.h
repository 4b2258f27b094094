#pragma once

#include "app/records/Records.h"
#include "app/settings/Settings.h"

#include <QTimer>

/// All that is the player's: the settings, the records, and the thread that saves them.
class Profile : public QObject
{
    Q_OBJECT

public:
    explicit Profile(const Paths &paths) : Profile(paths, SettingsFile(paths.settings()).read()) {}
    ~Profile() override;

    const Paths &paths() const { return m_paths; }
    Settings &settings() { return m_settings; }
    const Settings &settings() const { return m_settings; }
    Records &records() { return m_records; }
    const RecordBook &book() const { return m_records.book(); }
    StorageThread &storage() { return m_storage; }

private:
    Profile(const Paths &paths, const QVariantMap &stored);
    void saveSettings();

    Paths m_paths;
    Settings m_settings;
    /// Settings that change together are written together.
    QVariantMap m_edits;
    QTimer m_saveSoon{this};
    Records m_records;
    // Last, so that its jobs are done before anything that they use is gone.
    StorageThread m_storage{m_paths};
};
