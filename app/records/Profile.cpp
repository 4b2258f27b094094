#include "app/records/Profile.h"

Profile::Profile(const Paths &paths, const QVariantMap &stored)
    : m_paths(paths), m_settings(stored), m_records(m_storage, stored)
{
    m_saveSoon.setSingleShot(true);
    connect(&m_saveSoon, &QTimer::timeout, this, &Profile::saveSettings);
    connect(&m_settings, &Settings::edited, this, [this](const QVariantMap &values) {
        m_edits.insert(values);
        m_saveSoon.start();
    });
}

Profile::~Profile()
{
    saveSettings();
}

void Profile::saveSettings()
{
    if (m_edits.isEmpty())
        return;
    m_storage.run([edits = std::exchange(m_edits, {})](Storage &storage) {
        storage.changeSettings([edits](QVariantMap &values) {
            // A key that was typed in other letters would be read in place of ours.
            for (auto [key, value] : values.asKeyValueRange()) {
                for (const auto &[edited, newValue] : edits.asKeyValueRange()) {
                    if (key.compare(edited, Qt::CaseInsensitive) == 0)
                        value = newValue;
                }
            }
            values.insert(edits);
        });
    });
}
