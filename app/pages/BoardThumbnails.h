#pragma once

#include "model/rules/WorldState.h"
#include "view/style/Picture.h"
#include "view/style/Theme.h"

#include <QCache>
#include <QFuture>
#include <QImage>

/// Pictures of boards, drawn off the window's thread when they are first shown.
class BoardThumbnails : public QObject
{
    Q_OBJECT

public:
    /// Starts the work that gives the position; none if there is no such thing.
    using Source = std::function<QFuture<std::optional<WorldState>>()>;

    void setTheme(const Theme &theme);
    /// It is blank until ready() has come.
    Picture pictureOf(const QString &key, const Source &source, const QString &look = {});
    /// Of a playable category's board, ready to start. `look` is the key of a theme of its own.
    Picture pictureOf(const Category &category, const QString &look = {});

signals:
    void ready();

private:
    void paint(QPainter &painter, const QRect &area, const QString &key, const Source &source,
               const QString &look);

    Theme m_theme;
    /// Tells the pictures of this theme from late ones of the last.
    int m_generation = 0;
    QCache<QString, QImage> m_images{80};
};
