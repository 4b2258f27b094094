#pragma once

#include "view/style/Palette.h"

#include <QWidget>

/// Plain words that wrap, in a size relative to the font that the widget inherits.
class Text : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    struct Style {
        double size = 1.03;
        QPalette::ColorRole colour = Role::muted;
        QFont::Weight weight = QFont::Normal;
        Qt::Alignment side = Qt::AlignLeading;

        bool operator==(const Style &) const = default;
    };

    explicit Text(QWidget *parent = nullptr);

    const QString &text() const { return m_text; }
    void setText(const QString &text);
    void setLook(Style style);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont shownFont() const;
    int inset() const;

    QString m_text;
    Style m_style;
};
