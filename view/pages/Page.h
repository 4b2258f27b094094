#pragma once

#include <QBoxLayout>
#include <QWidget>

class FlatButton;
class Text;

/// A page of the window: a way back and a title, a body that scrolls if it must, and a footer that stays.
///
/// Arrows move the focus by where things are, so a gamepad reaches all of it. Esc goes back.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(QWidget *parent = nullptr);

    QString title() const;

signals:
    void backRequested();
    /// It is on show again after a page of settings, which may have changed its texts.
    void resumed();

protected:
    void setTitle(const QString &title);
    /// At the header's far end, or under the title in a narrow window.
    void addToHeader(QWidget *widget);
    QBoxLayout &body() const { return *m_body; }
    Text &status() const { return *m_status; }
    /// In the footer. `text` is a source text.
    FlatButton *addButton(const char *text, const std::function<void()> &run);
    /// A row in a wide window, and a column in a narrow one.
    QBoxLayout *rowOrColumn();
    void fitToWindow();
    void scrollToTop();
    /// Whether the window is too narrow or too low for a list that scrolls beside other things.
    bool isCramped() const;

    virtual void goBack() { emit backRequested(); }
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool navigate(const QKeyEvent &press);

    Text *m_title;
    Text *m_status;
    QList<QBoxLayout *> m_turning;
    QBoxLayout *m_header;
    QBoxLayout *m_body;
    QBoxLayout *m_buttons;
};
