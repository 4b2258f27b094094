#include "view/pages/TileList.h"

#include "view/pages/SlimScrollBar.h"
#include "view/style/Navigation.h"
#include "view/style/TilePainter.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScroller>
#include <QStyledItemDelegate>

class TileList::Model : public QAbstractListModel
{
public:
    explicit Model(TileList *list) : QAbstractListModel(list), m_list(*list) {}

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
            const QString text = spokenText(m_list.tileAt(index.row()));
            return role == Qt::DisplayRole ? text : "<p>" + text.toHtmlEscaped();
        }
        return role == Qt::CheckStateRole && m_list.tileAt(index.row()).isChecked ? QVariant(Qt::Checked)
                                                                                  : QVariant();
    }

    /// Unlike a reset, it leaves the view's place alone.
    void resize(int count)
    {
        if (count > m_count) {
            beginInsertRows({}, m_count, count - 1);
            m_count = count;
            endInsertRows();
        } else if (count < m_count) {
            beginRemoveRows({}, count, m_count - 1);
            m_count = count;
            endRemoveRows();
        }
    }

private:
    TileList &m_list;
    int m_count = 0;
};

class TileList::Delegate : public QStyledItemDelegate
{
public:
    Delegate(TileList *list, TileShape shape) : QStyledItemDelegate(list), m_list(*list), m_shape(shape) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &given, const QModelIndex &index) const override
    {
        QStyleOptionViewItem option = given;
        option.palette = m_list.parentWidget()->palette();
        option.state.setFlag(QStyle::State_Selected, m_list.m_marksCurrent && index == m_list.currentIndex());
        TileContent tile = m_list.tileAt(index.row());
        if (tile.picture.getFrame && index == m_list.currentIndex()
            && m_list.m_motion.state() == QAbstractAnimation::Running)
            tile.picture = tile.picture.getFrame(m_list.m_motion.currentValue().toDouble());
        paintTile(*painter, option, m_list.font(), tile, m_shape);
    }

private:
    TileList &m_list;
    TileShape m_shape;
};

TileList::TileList(TileShape shape, Size size, Length length)
    : m_size(size), m_length(length), m_model(new Model(this))
{
    setModel(m_model);
    setItemDelegate(new Delegate(this, shape));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBar(new SlimScrollBar);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    if (length != Length::ShowsAll)
        QScroller::grabGesture(viewport());
    fitGrid();

    m_motion.setDuration(900);
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, [this] { update(currentIndex()); });
    connect(this, &QListView::clicked, this, [this](const QModelIndex &index) {
        const int row = index.row();
        const bool wasCurrent = row == m_currentAtPress;
        emit chosen(row);
        if (wasCurrent && row == current())
            emit confirmed(row);
    });
    connect(this, &QListView::doubleClicked, this,
            [this](const QModelIndex &index) { emit confirmed(index.row()); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value >= verticalScrollBar()->maximum() - height())
            emit endReached();
    });
}

void TileList::setTiles(int count, Source source)
{
    m_source = std::move(source);
    {
        const QSignalBlocker blocker(this);
        const int row = current().value_or(0);
        const bool changesCount = count != this->count();
        m_model->resize(count);
        if (count > 0 && current() != std::min(row, count - 1))
            setCurrent(std::min(row, count - 1));
        if (changesCount)
            updateGeometry();
    }
    setFocusPolicy(count > 0 ? Qt::StrongFocus : Qt::NoFocus);
    fitGrid();
    viewport()->update();
}

std::optional<int> TileList::current() const
{
    return currentIndex().isValid() ? std::optional(currentIndex().row()) : std::nullopt;
}

void TileList::setCurrent(int row)
{
    setCurrentIndex(m_model->index(row));
}

void TileList::setTileHeight(double height)
{
    m_size.height = height;
    fitGrid();
    updateGeometry();
}

void TileList::setMarksCurrent(bool marks)
{
    m_marksCurrent = marks;
    viewport()->update();
}

QSize TileList::sizeHint() const
{
    return {minimumSizeHint().width(), tileHeight()};
}

QSize TileList::minimumSizeHint() const
{
    return {8 * emOf(font()), !showsAll() ? 3 * emOf(font()) : 0};
}

int TileList::heightForWidth(int width) const
{
    return !showsAll() ? -1 : (count() + columnsIn(width) - 1) / columnsIn(width) * tileHeight();
}

void TileList::keyPressEvent(QKeyEvent *event)
{
    const std::optional<int> row = current();
    if (row
        && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
            || event->key() == Qt::Key_Space)) {
        if (event->isAutoRepeat())
            return;
        emit chosen(*row);
        if (row == current())
            emit confirmed(*row);
    } else if (const std::optional<Direction> direction = directionOfKey(event->key()); direction && row) {
        // At an edge the key is the page's, which moves the focus on.
        const int columns = std::max(1, viewport()->width() / gridSize().width());
        const Cell to = Cell(*row % columns, *row / columns)
                        + QPoint(offset(*direction).x() * (isRightToLeft() ? -1 : 1), offset(*direction).y());
        const int next = std::min(to.y() * columns + to.x(), count() - 1);
        event->setAccepted(QRect(0, 0, columns, (count() + columns - 1) / columns).contains(to)
                           && next != *row);
        if (event->isAccepted())
            setCurrent(next);
    } else if (event->text().isEmpty()) {
        QListView::keyPressEvent(event);
    } else {
        event->ignore(); // A search by letters would load every tile.
    }
}

void TileList::mousePressEvent(QMouseEvent *event)
{
    m_currentAtPress = current();
    QListView::mousePressEvent(event);
}

void TileList::resizeEvent(QResizeEvent *event)
{
    fitGrid();
    QListView::resizeEvent(event);
    if (!showsAll()) {
        executeDelayedItemsLayout();
        scrollTo(currentIndex());
    } else if (m_length == Length::ScrollsIfRoomy) {
        // Only then does the page know how long it is.
        QTimer::singleShot(0, this, &TileList::revealCurrent);
    }
}

void TileList::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange) {
        updateGeometry();
        fitGrid();
    }
    QListView::changeEvent(event);
}

void TileList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    revealCurrent();
    m_motion.stop();
    if (m_isAnimated && isVisible() && current.isValid() && tileAt(current.row()).picture.getFrame)
        m_motion.start();
    emit currentRowChanged();
}

void TileList::revealCurrent()
{
    for (QWidget *outer = parentWidget(); outer && hasFocus(); outer = outer->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(outer)) {
            const QPoint middle = mapTo(area->widget(), visualRect(currentIndex()).center());
            area->ensureVisible(middle.x(), middle.y(), 0, tileHeight() / 2);
        }
    }
}

bool TileList::showsAll() const
{
    constexpr int fewTiles = 40;
    return m_length == Length::ShowsAll
           || (m_length == Length::ScrollsIfRoomy && count() <= fewTiles
               && window()->height() < 36 * emOf(font()));
}

int TileList::columnsIn(int width) const
{
    if (m_size.leastWidth == 0)
        return m_size.columns;
    const int most = std::max(1, static_cast<int>(width / (m_size.leastWidth * emOf(font()))));
    if (m_length != Length::ShowsAll || count() == 0)
        return most;
    // Rows of equal length look tidier than a full one and a stub.
    const int rows = (count() + most - 1) / most;
    return rows == 1 && count() * 2 <= most ? most : (count() + rows - 1) / rows;
}

int TileList::tileHeight() const
{
    return qRound(m_size.height * emOf(font()));
}

void TileList::fitGrid()
{
    QSizePolicy policy(QSizePolicy::Expanding, showsAll() ? QSizePolicy::Preferred : QSizePolicy::Expanding);
    policy.setHeightForWidth(showsAll());
    setSizePolicy(policy);
    // Left to itself, the view would keep room for a scroll bar whether or not it needs one.
    const int rows = (count() + columnsIn(width()) - 1) / columnsIn(width());
    const bool scrolls = !showsAll() && rows * tileHeight() > height();
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    const int room = width() - (scrolls ? verticalScrollBar()->sizeHint().width() : 0) - 2;
    const QSize grid(std::max(1, room / columnsIn(width())), tileHeight());
    if (grid != gridSize())
        setGridSize(grid);
    verticalScrollBar()->setSingleStep(emOf(font()) * 2);
}
