#pragma once

#include "model/rules/BoardObject.h"

#include <QVarLengthArray>

#include <limits>
#include <ranges>

/// The items of a board, in the order in which they appeared. Adding, changing and removing one take constant
/// time, and each list takes the time of its length.
class ItemStore
{
public:
    using Cells = QVarLengthArray<Cell, 16>;
    enum class Variant : std::uint8_t { Zero, NonZero };

private:
    using Index = std::uint16_t;
    static constexpr Index noIndex = std::numeric_limits<Index>::max();

    struct Slot {
        Item item;
        Index previous = noIndex;
        Index next = noIndex;
        bool isRemoved = false;
    };
    /// A doubly linked list of slots. Each item is in one.
    struct Chain {
        Index first = noIndex;
        Index last = noIndex;
    };
    /// The numbered items that share a variant.
    struct Pair {
        std::optional<Cell> lock;
        int keyCount = 0;
    };

public:
    explicit ItemStore(QSize boardSize) : m_boardSize(boardSize) {}

    auto viewAll() const
    {
        return m_slots | std::views::filter(std::not_fn(&Slot::isRemoved))
               | std::views::transform(&Slot::item);
    }
    bool isEmpty() const { return m_count == 0; }
    int countOf(ItemType type) const { return m_countsByType[std::to_underlying(type)]; }
    /// `cell` must hold an item.
    const Item &at(Cell cell) const { return m_slots[m_indices[cell]].item; }
    /// Lower for an item that appeared earlier.
    int getRank(Cell cell) const { return m_indices[cell]; }

    /// The items with a lifetime, in the order in which they got it.
    Cells listTimed() const { return listChain(m_timed, m_count); }
    /// The first `maxCount` items of `type` that have no lifetime.
    Cells listUntimed(ItemType type, Variant variant, int maxCount = noIndex) const;
    std::optional<Cell> findLock(int pair) const;
    /// Whether any key has no lock.
    bool hasSpareKey() const { return m_spareKeyCount > 0; }

    void add(const Item &item);
    /// Replaces the item in the cell of `item`, and keeps its rank.
    void replace(const Item &item);
    void remove(Cell cell);
    /// Ranks the items in reading order.
    void sort();

    bool operator==(const ItemStore &other) const { return std::ranges::equal(viewAll(), other.viewAll()); }

private:
    Cells listChain(const Chain &chain, int maxCount) const;
    Chain &getChain(const Item &item);
    void link(Index index);
    void unlink(Index index);
    /// `change` is 1 for an item that is added, and -1 for one that is removed.
    void updateCounts(const Item &item, int change);
    void rebuild(const std::vector<Item> &items);

    QSize m_boardSize;
    std::vector<Slot> m_slots;
    /// Empty until there is an item, because most games have none and boards are copied.
    Grid<Index> m_indices;
    Chain m_timed;
    std::array<std::array<Chain, 2>, itemTypeCount> m_untimed{};
    std::array<Index, itemTypeCount> m_countsByType{};
    int m_count = 0;
    std::vector<Pair> m_pairs;
    int m_spareKeyCount = 0;
};
