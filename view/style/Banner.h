#pragma once

#include <QWidget>

class QLabel;

/// Tells the player of a problem without interrupting play.
class Banner : public QWidget
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    /// Adds to the messages that the player has not closed yet.
    void addMessage(const QString &message);
    void clear();
    QStringList messages() const { return m_messages; }

signals:
    void changed();

private:
    QStringList m_messages;
    QLabel *m_label;
};
