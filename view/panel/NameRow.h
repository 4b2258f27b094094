#pragma once

#include "view/panel/PanelContent.h"

#include <QWidget>

class QLineEdit;
class Text;
class Tile;

/// A result's rank and name. Typing, a click or Enter edits the name; Enter keeps it, and Esc does not.
class NameRow : public QWidget
{
    Q_OBJECT

public:
    explicit NameRow(QWidget *parent = nullptr);

    void setSignature(const Signature &signature);
    /// With these letters in place of the name, or with none for all of it selected.
    void edit(const QString &letters = {});
    /// Keeps what has been typed, if anything.
    void commit();
    bool isEditing() const { return m_rename != nullptr; }
    QSize sizeHint() const override;

signals:
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void close();
    void arrange();

    Signature m_signature;
    /// Of the game whose name is being edited, whatever comes after it.
    std::function<void(const QString &)> m_rename;
    Text *m_rank;
    Tile *m_name;
    QLineEdit *m_field;
};
