#pragma once

#include <QByteArray>

#include <algorithm>
#include <cstdint>

/// How likely a bit is to be set, learnt from the bits before it.
struct Odds {
    /// Out of 65,536.
    int ofOne = 32768;
    int seen = 0;

    void learn(bool bit)
    {
        seen = std::min(seen + 1, 250);
        ofOne += ((bit ? 65535 : 1) - ofOne) / (seen + 1);
    }
};

/// Binary arithmetic coding. Writing and reading are the same calls, so a format is spelt out only once.
class RangeCoder
{
public:
    /// For writing.
    RangeCoder() = default;
    /// For reading. Beyond its end, the input is zeros.
    explicit RangeCoder(QByteArray bytes) : m_bytes(std::move(bytes)), m_isReading(true)
    {
        for (int byte = 0; byte < 4; ++byte)
            readByte();
    }

    /// Writes `bit` or reads one in its place, and gives it.
    bool code(bool bit, Odds &odds)
    {
        const auto middle =
            m_low + static_cast<std::uint32_t>(std::uint64_t{m_high - m_low} * odds.ofOne >> 16);
        if (m_isReading)
            bit = m_window <= middle;
        if (bit)
            m_high = middle;
        else
            m_low = middle + 1;
        odds.learn(bit);
        for (; m_low >> 24 == m_high >> 24; m_low <<= 8, m_high = m_high << 8 | 0xff) {
            if (m_isReading)
                readByte();
            else
                m_bytes += static_cast<char>(m_low >> 24);
        }
        return bit;
    }

    /// The same for the lowest bits of a number, at even odds.
    std::uint32_t codeBits(std::uint32_t number, int bits)
    {
        std::uint32_t result = 0;
        while (bits-- > 0) {
            Odds even;
            result = result << 1 | (code((number >> bits & 1) != 0, even) ? 1 : 0);
        }
        return result;
    }

    /// For a number below 2³¹, which takes the less room the smaller it is.
    int codeCount(qsizetype count)
    {
        const auto number = static_cast<std::uint32_t>(count);
        std::uint32_t bits = 0;
        while (bits < 31 && number >> bits != 0)
            ++bits;
        return static_cast<int>(codeBits(number, static_cast<int>(codeBits(bits, 5))));
    }

    QByteArray written() const { return m_bytes + static_cast<char>((m_low >> 24) + 1); }

private:
    void readByte()
    {
        m_window = m_window << 8 | (m_read < m_bytes.size() ? static_cast<quint8>(m_bytes.at(m_read++)) : 0);
    }

    QByteArray m_bytes;
    bool m_isReading = false;
    qsizetype m_read = 0;
    std::uint32_t m_low = 0;
    std::uint32_t m_high = 0xffffffff;
    std::uint32_t m_window = 0;
};
