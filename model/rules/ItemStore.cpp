#include "model/rules/ItemStore.h"

#include <algorithm>

ItemStore::Cells ItemStore::listUntimed(ItemType type, Variant variant, int maxCount) const
{
    return listChain(m_untimed[std::to_underlying(type)][std::to_underlying(variant)], maxCount);
}

std::optional<Cell> ItemStore::findLock(int pair) const
{
    return pair < std::ssize(m_pairs) ? m_pairs[pair].lock : std::nullopt;
}

void ItemStore::add(const Item &item)
{
    if (m_indices.count() == 0)
        m_indices = Grid<Index>(m_boardSize);
    if (std::ssize(m_slots) >= std::min<int>(2 * m_count + 16, noIndex))
        rebuild(viewAll() | std::ranges::to<std::vector>());
    m_indices[item.cell] = static_cast<Index>(m_slots.size());
    m_slots.push_back({item});
    link(m_indices[item.cell]);
}

void ItemStore::replace(const Item &item)
{
    const Index index = m_indices[item.cell];
    if (Item &stored = m_slots[index].item;
        stored.lifetime > 0 && item.lifetime > 0 && stored.type == item.type) {
        stored = item;
        return;
    }
    unlink(index);
    m_slots[index].item = item;
    link(index);
}

void ItemStore::remove(Cell cell)
{
    unlink(m_indices[cell]);
    m_slots[m_indices[cell]].isRemoved = true;
}

void ItemStore::sort()
{
    const auto getNumber = [this](const Item &item) { return m_indices.numberOf(item.cell); };
    if (std::ranges::is_sorted(viewAll(), {}, getNumber))
        return;
    auto items = viewAll() | std::ranges::to<std::vector>();
    std::ranges::sort(items, {}, getNumber);
    rebuild(items);
}

ItemStore::Cells ItemStore::listChain(const Chain &chain, int maxCount) const
{
    Cells cells;
    for (Index index = chain.first; index != noIndex && cells.size() < maxCount; index = m_slots[index].next)
        cells += m_slots[index].item.cell;
    return cells;
}

ItemStore::Chain &ItemStore::getChain(const Item &item)
{
    return item.lifetime > 0 ? m_timed : m_untimed[std::to_underlying(item.type)][item.variant == 0 ? 0 : 1];
}

void ItemStore::link(Index index)
{
    Slot &slot = m_slots[index];
    Chain &chain = getChain(slot.item);
    slot.next = noIndex;
    slot.previous = std::exchange(chain.last, index);
    (slot.previous == noIndex ? chain.first : m_slots[slot.previous].next) = index;
    updateCounts(slot.item, 1);
}

void ItemStore::unlink(Index index)
{
    const Slot &slot = m_slots[index];
    Chain &chain = getChain(slot.item);
    (slot.previous == noIndex ? chain.first : m_slots[slot.previous].next) = slot.next;
    (slot.next == noIndex ? chain.last : m_slots[slot.next].previous) = slot.previous;
    updateCounts(slot.item, -1);
}

void ItemStore::updateCounts(const Item &item, int change)
{
    m_count += change;
    m_countsByType[std::to_underlying(item.type)] = static_cast<Index>(countOf(item.type) + change);
    const BoardObject &object = objectOf(item.type);
    if (!object.isNumbered)
        return;
    m_pairs.resize(std::max<std::size_t>(m_pairs.size(), item.variant + 1));
    Pair &pair = m_pairs[item.variant];
    m_spareKeyCount -= pair.lock ? 0 : pair.keyCount;
    if (object.opener)
        pair.lock = change > 0 ? std::optional(item.cell) : std::nullopt;
    else
        pair.keyCount += change;
    m_spareKeyCount += pair.lock ? 0 : pair.keyCount;
}

void ItemStore::rebuild(const std::vector<Item> &items)
{
    for (const Item &item : items)
        remove(item.cell);
    m_slots.clear();
    for (const Item &item : items)
        add(item);
}
