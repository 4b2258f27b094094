#pragma once

#include "model/base/Text.h"

#include <QException>
#include <QString>

/// Thrown for input that cannot be used. The message names the cause in the player's language.
///
/// It is a QException, so that a QFuture can carry it from another thread.
class Refusal : public QException
{
public:
    explicit Refusal(const QString &message) : m_message(replaceControls(message).toUtf8()) {}

    QString message() const { return QString::fromUtf8(m_message); }
    const char *what() const noexcept override { return m_message.constData(); }
    void raise() const override { throw *this; }
    Refusal *clone() const override { return new Refusal(*this); }

private:
    QByteArray m_message;
};

/// Thrown by a progress callback to stop the work.
struct Cancelled {
};
