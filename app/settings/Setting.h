#pragma once

#include <QObject>
#include <QVariantMap>

#include <functional>

/// The settings file's values, by their keys in lower case.
class StoredValues
{
public:
    explicit StoredValues(const QVariantMap &values)
    {
        for (const auto &[key, value] : values.asKeyValueRange()) {
            // Of two spellings the one that we write is the newer, and it sorts last.
            m_values[key.toLower()] = value;
        }
    }

    QVariant value(const QString &key) const { return m_values.value(key.toLower()); }
    /// QSettings reads a comma that was typed without quotes as a list.
    QString text(const QString &key) const
    {
        const QVariant found = value(key);
        return found.typeId() == QMetaType::QStringList ? found.toStringList().join(", ") : found.toString();
    }

private:
    QVariantMap m_values;
};

/// How a value is kept in the settings file.
template <typename Value>
struct Format {
    /// Gives `fallback` for what is missing or unusable.
    std::function<Value(const StoredValues &stored, Value fallback)> read;
    std::function<QVariantMap(const Value &value)> write;
};

/// What all settings have in common.
class AnySetting : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void load(const StoredValues &stored) = 0;
    /// Sets the default, and returns a function that brings the present value back.
    virtual std::function<void()> reset() = 0;

signals:
    void changed();
    /// These keys need saving. Only what differs is written, so two windows can change different ones.
    void edited(const QVariantMap &values);
};

template <typename Value>
class Setting : public AnySetting
{
public:
    Setting(QObject *table, Format<Value> format, Value fallback = {})
        : AnySetting(table), m_format(std::move(format)), m_default(fallback), m_saved(fallback),
          m_value(std::move(fallback))
    {
    }

    const Value &operator()() const { return m_value; }

    void set(const Value &value)
    {
        const QVariantMap before = m_format.write(std::exchange(m_saved, value));
        QVariantMap changes = m_format.write(value);
        changes.removeIf(
            [&](const QVariantMap::iterator entry) { return entry.value() == before[entry.key()]; });
        overrideForLaunch(value);
        if (!changes.isEmpty())
            emit edited(changes);
    }

    /// Changes it without saving.
    void overrideForLaunch(const Value &value)
    {
        if (std::exchange(m_value, value) != value)
            emit changed();
    }

    void load(const StoredValues &stored) override { m_value = m_saved = m_format.read(stored, m_default); }
    std::function<void()> reset() override
    {
        const auto undo = [this, saved = m_saved, value = m_value] {
            set(saved);
            overrideForLaunch(value);
        };
        set(m_default);
        return undo;
    }

private:
    Format<Value> m_format;
    Value m_default;
    Value m_saved;
    Value m_value;
};

/// Runs `apply` now, and whenever one of the settings changes.
template <typename Apply>
void follow(const std::vector<const AnySetting *> &settings, const QObject *receiver, Apply apply)
{
    apply();
    for (const AnySetting *setting : settings)
        QObject::connect(setting, &AnySetting::changed, receiver, apply);
}
