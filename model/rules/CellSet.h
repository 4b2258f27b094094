#pragma once

#include <bit>
#include <cstdint>
#include <vector>

/// A set of cell numbers that finds its n-th member 64 cells at a time.
class CellSet
{
public:
    explicit CellSet(int cells = 0) : m_words((cells + 63) / 64) {}

    void insert(int number) { m_words[number >> 6] |= bit(number); }
    void erase(int number) { m_words[number >> 6] &= ~bit(number); }
    bool contains(int number) const { return (m_words[number >> 6] & bit(number)) != 0; }

    int count() const
    {
        int total = 0;
        for (const std::uint64_t word : m_words)
            total += std::popcount(word);
        return total;
    }

    /// Counted from 0; `n` is less than count().
    int nth(int n) const
    {
        int index = 0;
        for (; std::popcount(m_words[index]) <= n; ++index)
            n -= std::popcount(m_words[index]);
        std::uint64_t word = m_words[index];
        for (; n > 0; --n)
            word &= word - 1;
        return index * 64 + std::countr_zero(word);
    }

    bool operator==(const CellSet &) const = default;

private:
    static std::uint64_t bit(int number) { return std::uint64_t{1} << (number & 63); }

    std::vector<std::uint64_t> m_words;
};
