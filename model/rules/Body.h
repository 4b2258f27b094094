#pragma once

#include "model/base/Geometry.h"

struct Segment {
    Cell cell;
    /// The move that brought the head into this cell.
    Direction entered = Direction::Right;
    /// Its layer, where there are two.
    bool isLow = false;

    bool operator==(const Segment &) const = default;
};

/// A snake's segments, head first, in a ring: a move costs the same at any length.
class Body
{
public:
    /// Names a segment for as long as it exists, while its index grows with every move.
    using Serial = std::int32_t;

    int length() const { return m_length; }
    const Segment &operator[](int index) const { return m_ring[slot(m_head - index)]; }
    Cell head() const { return (*this)[0].cell; }
    Cell tail() const { return (*this)[m_length - 1].cell; }

    Serial headSerial() const { return m_head; }
    int indexOf(Serial serial) const { return m_head - serial; }

    void pushHead(Cell cell, Direction entered, bool isLow = false)
    {
        if (m_length > m_mask)
            enlarge();
        // Member by member: GCC would assemble a whole Segment on the stack, and stall on reading it back.
        Segment &head = m_ring[slot(++m_head)];
        head.cell = cell;
        head.entered = entered;
        head.isLow = isLow;
        ++m_length;
    }
    void moveHead(Cell cell) { m_ring[slot(m_head)].cell = cell; }
    void replace(int index, Segment segment) { m_ring[slot(m_head - index)] = segment; }
    void popTail() { --m_length; }

    bool operator==(const Body &) const = default;

private:
    int slot(Serial serial) const { return serial & m_mask; }

    /// Out of line, so that pushHead() is small enough to be inlined.
    Q_NEVER_INLINE void enlarge()
    {
        // With the ring repeated, every serial finds its segment under the wider mask too.
        const std::vector<Segment> copy = m_ring;
        m_ring.insert(m_ring.end(), copy.begin(), copy.end());
        m_mask = m_mask * 2 + 1;
    }

    int m_mask = 7;
    std::vector<Segment> m_ring = std::vector<Segment>(m_mask + 1);
    Serial m_head = 0;
    int m_length = 0;
};
