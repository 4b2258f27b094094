#include "model/formats/ShareCode.h"

#include "model/formats/CategoryFormat.h"
#include "model/formats/Envelope.h"
#include "model/formats/Json.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/RangeCoder.h"
#include "model/formats/ReplayFormat.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace {

constexpr QLatin1String gamePrefix("snake");
constexpr QLatin1String levelPrefix("snakelevel");
constexpr int maxTextBytes = maxLevelMiB << 20;
constexpr QSize usualSize(20, 20);
constexpr int sideBits = 8;
constexpr int snakeBits = 3;

/// Each byte is predicted from the one before, which suits the pictures of levels.
QByteArray codeText(RangeCoder &coder, QByteArray text = {})
{
    const int size = coder.codeCount(text.size());
    if (size > maxTextBytes)
        refuseAsTooLong();
    text = text.leftJustified(size, '\0');
    std::vector<std::array<Odds, 256>> odds(256);
    quint8 previous = 0;
    for (char &byte : text) {
        unsigned node = 1;
        for (int bit = 7; bit >= 0; --bit)
            node = node << 1 | (coder.code((byte >> bit & 1) != 0, odds[previous][node]) ? 1 : 0);
        previous = static_cast<quint8>(node);
        byte = static_cast<char>(previous);
    }
    return text;
}

/// The size of an open board; an empty one for any other level.
QSize codeOpenSize(RangeCoder &coder, QSize size = {})
{
    if (coder.codeBits(size == usualSize ? 1 : 0, 1) == 1)
        return usualSize;
    const auto width = static_cast<int>(coder.codeBits(size.width(), sideBits));
    return {width, static_cast<int>(coder.codeBits(size.height(), sideBits))};
}

QJsonObject without(QJsonObject json, const QJsonObject &defaults)
{
    for (const QString &key : defaults.keys()) {
        if (json.value(key) == defaults[key])
            json.remove(key);
        else if (json.value(key).isObject())
            json[key] = without(json.value(key).toObject(), defaults[key].toObject());
    }
    return json;
}

void writeCategory(RangeCoder &coder, const Category &category)
{
    const QSize size = category.level.bounds().size();
    const QJsonObject json = without(toJson(category), toJson(Category{Level::open(size)}));
    coder.codeBits(category.snakes, snakeBits);
    codeOpenSize(coder, json.contains("level") ? QSize(0, 0) : size);
    codeText(coder, json.isEmpty() ? QByteArray() : compactJson(json));
}

Category readCategory(RangeCoder &coder)
{
    const auto snakes = static_cast<int>(coder.codeBits(0, snakeBits));
    if (snakes < 1 || snakes > maxVersusSnakes)
        refuseAsAltered();
    const QSize size = codeOpenSize(coder);
    QJsonObject json = parseJson(codeText(coder));
    if (!size.isEmpty())
        json["level"] = QJsonArray::fromStringList(Level::open(size).rows());
    return categoryFromJson(json, snakes);
}

/// Predicts a snake's turns from its last moves.
class TurnModel
{
public:
    /// In quarters clockwise.
    int code(RangeCoder &coder, int turn, bool mayReverse)
    {
        Odds even;
        if (mayReverse && coder.code(turn == 2, even))
            return 2;
        const bool turns = coder.code(turn != 0, m_turns[m_recent]);
        // Staircases alternate their sides, and U-turns repeat them.
        if (turns && coder.code(turn != m_side, m_changesSide[m_recent & 3]))
            m_side = 4 - m_side;
        m_recent = (m_recent << 1 | (turns ? 1 : 0)) & 7;
        return turns ? m_side : 0;
    }

private:
    std::array<Odds, 8> m_turns{};
    std::array<Odds, 4> m_changesSide{};
    /// A bit for each of the last three moves, set for a turn.
    unsigned m_recent = 0;
    int m_side = 1;
};

/// Plays the game as it goes, so that only legal moves can be spelt. `written` is null when reading.
Game codeMoves(RangeCoder &coder, const Setup &setup, const Replay *written = nullptr)
{
    const int ticks = coder.codeCount(written ? written->ticks() : 0);
    Game game(setup);
    const WorldState &world = game.world();
    std::array<TurnModel, maxVersusSnakes> models{};
    int effort = 0;
    while (world.ticks < ticks) {
        if (!game.canAdvance())
            refuseAsAltered();
        TickInput input(world.snakeCount());
        for (int snake = 0; snake < world.snakeCount(); ++snake) {
            if (!world.snakes[snake].isAlive())
                continue;
            const Direction heading = world.snakes[snake].heading;
            const Direction move = written ? written->inputs[snake][world.ticks].direction : heading;
            const int turn = modulo(indexOf(move) - indexOf(heading), 4);
            input.snakes[snake] =
                turned(heading, models[snake].code(coder, turn, world.allows(snake, opposite(heading))));
            if (!world.allows(snake, input.snakes[snake].direction))
                refuseAsAltered();
            ++effort;
        }
        const GameEvents events = game.advance(input);
        // A twist that handles much food, or reshapes a long snake, takes as long as many moves.
        if (world.rules.twists.any())
            effort += static_cast<int>(world.board.food().size() / 16);
        effort += static_cast<int>(world.creatures.size() / 4);
        // A snake that is reshaped twice in a tick counts once.
        std::bitset<maxVersusSnakes> isCounted;
        for (const SnakeReshaped &reshaped : selectEvents<SnakeReshaped>(events)) {
            effort += isCounted[reshaped.snake] ? 0 : world.snakes[reshaped.snake].body.length() / 16;
            isCounted.set(reshaped.snake);
        }
        if (effort > maxSharedMoves)
            refuseAsTooLong();
    }
    return game;
}

} // namespace

QString shareCodeOf(const SharedGame &shared)
{
    checkFitsVersion1(shared.game.replay());
    RangeCoder coder;
    writeCategory(coder, shared.game.category());
    coder.codeBits(shared.game.setup().seed, 32);
    codeText(coder, cleanText(shared.player, maxSharedNameLength).toUtf8());
    const qint64 minutes = shared.date.isValid() ? shared.date.toSecsSinceEpoch() / 60 : 0;
    coder.codeCount(minutes > 0 && minutes <= std::numeric_limits<int>::max() ? minutes : 0);
    codeMoves(coder, shared.game.setup(), &shared.game.replay());
    return envelopeOf(gamePrefix, coder.written());
}

ShareCodes findShareCodes(const QString &text)
{
    std::optional<Refusal> fault;
    const auto find = [&](const QString &prefix) {
        try {
            return findEnvelopes(prefix, text);
        } catch (const Refusal &refusal) {
            fault = refusal;
            return QList<QByteArray>();
        }
    };
    ShareCodes codes{find(gamePrefix), find(levelPrefix)};
    if (codes.count() == 0 && fault)
        fault->raise();
    return codes;
}

SharedGame decodeGame(const QByteArray &code)
{
    RangeCoder coder(code);
    const Setup setup{readCategory(coder), coder.codeBits(0, 32)};
    const QString player = cleanText(QString::fromUtf8(codeText(coder)), maxSharedNameLength);
    const qint64 minutes = coder.codeCount(0);
    return SharedGame{codeMoves(coder, setup), player,
                      minutes > 0 ? QDateTime::fromSecsSinceEpoch(minutes * 60).toUTC() : QDateTime()};
}

bool mentionsCode(const QString &text)
{
    static const QRegularExpression start(R"(snake(level)?\d[\p{Pd}−])",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.contains(start);
}

QString disableCodes(const QString &text)
{
    try {
        return findShareCodes(text).count() == 0 ? text : replaceDashes(text);
    } catch (const Refusal &) {
        return replaceDashes(text);
    }
}

QString shareCodeOfLevel(const QByteArray &levelFileBytes)
{
    RangeCoder coder;
    codeText(coder, levelFileBytes);
    return envelopeOf(levelPrefix, coder.written());
}

QByteArray decodeLevel(const QByteArray &code)
{
    RangeCoder coder(code);
    return codeText(coder);
}
