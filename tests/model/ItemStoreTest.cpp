#include "model/rules/ItemStore.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <random>

class ItemStoreTest : public QObject
{
    Q_OBJECT

    static ItemStore::Cells selectCells(const std::vector<Item> &items,
                                        const std::function<bool(const Item &)> &predicate)
    {
        ItemStore::Cells cells;
        for (const Item &item : items | std::views::filter(predicate))
            cells += item.cell;
        return cells;
    }

private slots:
    void behavesLikeAPlainList()
    {
        using enum ItemType;
        std::mt19937 generator(1);
        const auto draw = [&](int count) { return static_cast<int>(generator() % count); };
        ItemStore store({6, 6});
        std::vector<Item> expected;
        const auto isLock = [](int pair, const Item &item) {
            return item.type == Lock && item.variant == pair;
        };
        const auto hasLock = [&](int pair) {
            return std::ranges::any_of(expected, std::bind_front(isLock, pair));
        };
        for (int step = 0; step < 5000; ++step) {
            const Item item{.type = std::array{Key, Lock, Crate, Stone}.at(draw(4)),
                            .cell = {draw(6), draw(6)},
                            .lifetime = draw(2),
                            .variant = draw(3)};
            if (std::erase_if(expected, [&](const Item &other) { return other.cell == item.cell; }) > 0) {
                store.remove(item.cell);
            } else if (item.type != Lock || !hasLock(item.variant)) {
                store.add(item);
                expected.push_back(item);
            }
            QVERIFY(std::ranges::equal(store.viewAll(), expected));
            QCOMPARE(store.countOf(Crate), std::ranges::count(expected, Crate, &Item::type));
            QVERIFY(store.listTimed() == selectCells(expected, &Item::lifetime));
            QVERIFY(store.listUntimed(Crate, ItemStore::Variant::NonZero)
                    == selectCells(expected, [](const Item &other) {
                           return other.type == Crate && other.lifetime == 0 && other.variant != 0;
                       }));
            QCOMPARE(store.findLock(item.variant).has_value(), hasLock(item.variant));
            QCOMPARE(store.hasSpareKey(), std::ranges::any_of(expected, [&](const Item &other) {
                         return other.type == Key && !hasLock(other.variant);
                     }));
        }
    }
};

REGISTER_TEST(ItemStoreTest, QCoreApplication)
#include "ItemStoreTest.moc"
