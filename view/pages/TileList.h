#pragma once

#include "view/style/TileContent.h"

#include <QListView>
#include <QVariantAnimation>

/// Tiles in as many columns as fit. It asks for a tile only when that shows, so its length costs nothing.
class TileList : public QListView
{
    Q_OBJECT

public:
    /// In ems. Without a width there are so many columns.
    struct Size {
        double leastWidth = 0;
        double height = 0;
        int columns = 1;
    };
    enum class Length {
        ShowsAll,
        Scrolls,
        /// In a low window the page scrolls anyway, and a short list should not scroll inside it.
        ScrollsIfRoomy
    };
    using Source = std::function<TileContent(int row)>;

    TileList(TileShape shape, Size size, Length length);

    /// The current row stays, as far as there is one.
    void setTiles(int count, Source source);
    int count() const { return model()->rowCount(); }
    TileContent tileAt(int row) const { return m_source(row); }
    /// None while it is empty.
    std::optional<int> current() const;
    void setCurrent(int row);
    /// Whether a picture that can move does so when its tile becomes the current one.
    void setAnimated(bool isAnimated) { m_isAnimated = isAnimated; }
    /// In ems.
    void setTileHeight(double height);
    /// Whether the current tile keeps a ring when the focus is elsewhere.
    void setMarksCurrent(bool marks);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

signals:
    void currentRowChanged();
    /// By Enter, Space or a click.
    void chosen(int row);
    /// By Enter, Space, or a click on the tile that was current already.
    void confirmed(int row);
    void endReached();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    class Model;
    class Delegate;

    bool showsAll() const;
    int columnsIn(int width) const;
    int tileHeight() const;
    void fitGrid();
    /// Scrolls the page to it.
    void revealCurrent();

    Size m_size;
    Length m_length;
    Source m_source;
    Model *m_model;
    std::optional<int> m_currentAtPress;
    bool m_marksCurrent = false;
    bool m_isAnimated = false;
    QVariantAnimation m_motion{this};
};
