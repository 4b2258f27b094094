#pragma once

#include <QVariantMap>

#include <functional>

/// The QSettings file, with the checks that QSettings does not make.
class SettingsFile
{
public:
    using Change = std::function<void(QVariantMap &values)>;

    explicit SettingsFile(QString path) : m_path(std::move(path)) {}

    QVariantMap read() const;
    /// Whether a read has found damage that no write has dealt with yet.
    bool isDamaged() const;
    /// Gives the name of the copy that it kept of a damaged file, if any. Throws Refusal.
    QString write(const Change &change) const;

private:
    QString m_path;
};
