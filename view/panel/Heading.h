#pragma once

#include "view/style/Palette.h"
#include "view/style/Picture.h"

#include <QWidget>

/// Large words with smaller ones: the name of the game, or the score.
class Heading : public QWidget
{
    Q_OBJECT

public:
    struct Content {
        QString title{};
        QString subtitle{};
        Picture picture{};
        QString figure{};
        /// Beside the figure, or under it if there is a title too.
        QString aside{};
        bool praises = false;

        bool operator==(const Content &) const = default;
    };

    explicit Heading(QWidget *parent = nullptr);

    void setContent(const Content &content);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Content m_content;
};
