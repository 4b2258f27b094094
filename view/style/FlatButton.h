#pragma once

#include <QPushButton>

/// A button in the colours of its palette, whatever the desktop's style. A click leaves the focus where it
/// is.
class FlatButton : public QPushButton
{
    Q_OBJECT

public:
    /// A segment has a face only while it is checked.
    enum class Emphasis { Plain, Main, Segment };

    explicit FlatButton(Emphasis emphasis = Emphasis::Plain, QWidget *parent = nullptr);

    void setEmphasis(Emphasis emphasis);
    /// The name of a key that does the same. It shows if there is room.
    void setKeyCap(const QString &key);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    virtual void paintLabel(QPainter &painter, const QRect &face, const QColor &colour);

private:
    QFont labelFont() const;
    int keyCapWidth() const;

    Emphasis m_emphasis;
    QString m_keyCap;
};
