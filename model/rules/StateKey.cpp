#include "model/rules/StateKey.h"

namespace {

/// The structured bindings here stop compiling when a struct gains a member, so none can be left out.
class KeyWriter
{
public:
    std::string bytes;

    void write(const WorldState &world)
    {
        // The rules are constant within a game, and no search plays a run.
        const auto &[rules, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, run] = world;
        writeAll(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s);
    }

private:
    void writeAll(const auto &...values) { (write(values), ...); }

    void write(const Snake &snake)
    {
        // No rule reads `lastCatchTick`.
        const auto &[a, b, c, d, e, f, g, h, i, j, k, l, abilities, lastCatchTick] = snake;
        const auto &[m, n, o] = abilities;
        writeAll(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o);
    }
    void write(const Creature &creature)
    {
        const auto &[a, b, c, d, e, f, g, h, threat, i, j, k] = creature;
        writeAll(a, b, c, d, e, f, g, h, threat.topLeft(), threat.bottomRight(), i, j, k);
    }
    void write(const Item &item)
    {
        const auto &[a, b, c, d, e] = item;
        writeAll(a, b, c, d, e);
    }
    void write(const Segment &segment)
    {
        const auto &[a, b, c] = segment;
        writeAll(a, b, c);
    }
    void write(const Start &start)
    {
        const auto &[a, b] = start;
        writeAll(a, b);
    }
    void write(const Board &board)
    {
        std::apply([this](const auto &...members) { this->writeAll(members...); }, board.tieMembers());
    }
    void write(const ItemStore &items)
    {
        write(std::ranges::distance(items.viewAll()));
        for (const Item &item : items.viewAll())
            write(item);
    }
    void write(const Body &body)
    {
        // Rules see only the parity of a serial.
        writeAll(body.length(), body.headSerial() & 1);
        for (int index = 0; index < body.length(); ++index)
            write(body[index]);
    }
    void write(Cell cell) { writeAll(cell.x(), cell.y()); }
    void write(Milliseconds time) { write(time.count()); }
    void write(const TwistSet &set) { write(set.to_ullong()); }

    template <typename Value>
    void write(const std::optional<Value> &value)
    {
        write(value.has_value());
        if (value)
            write(*value);
    }
    template <typename Value>
    void write(const std::vector<Value> &values)
    {
        write(values.size());
        for (const Value &value : values)
            write(value);
    }
    /// As LEB128.
    template <typename Value>
        requires std::is_scalar_v<Value>
    void write(Value value)
    {
        auto bits = static_cast<std::uint64_t>(value);
        for (; bits >= 0x80; bits >>= 7)
            bytes += static_cast<char>(bits | 0x80);
        bytes += static_cast<char>(bits);
    }
};

} // namespace

std::string makeStateKey(const WorldState &world)
{
    KeyWriter writer;
    writer.bytes.reserve(128);
    writer.write(world);
    return std::move(writer.bytes);
}
