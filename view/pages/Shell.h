#pragma once

#include "view/style/Theme.h"

#include <QWidget>

class Banner;

/// The inside of the window: one page at a time, in the theme's colours and a font that scales with the
/// window.
class Shell : public QWidget
{
    Q_OBJECT

public:
    static constexpr QSize smallest{320, 260};

    explicit Shell(QWidget *parent = nullptr);

    void setTheme(const Theme &theme);
    /// It takes the page if that is new to it, and gives it the focus.
    void showPage(QWidget *page);
    QWidget *page() const;
    void showProblem(const QString &message);
    void clearProblems();

protected:
    bool event(QEvent *event) override;

private:
    void rescale();

    QWidget *m_page = nullptr;
    /// Made when first needed, to start faster.
    Banner *m_banner = nullptr;
};
