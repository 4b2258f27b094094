#pragma once

#include <QWidget>

class FlatButton;

/// A row of choices in one trough, of which at most one is checked.
class Segments : public QWidget
{
    Q_OBJECT

public:
    explicit Segments(QWidget *parent = nullptr);

    void setTexts(const QStringList &texts);
    void setCurrent(std::optional<int> index);

signals:
    void chosen(int index);

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QList<FlatButton *> m_buttons;
    std::optional<int> m_current;
};
