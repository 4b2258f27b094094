#include "model/formats/ReplayFormat.h"

#include "model/base/Tr.h"
#include "model/expedition/Perk.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/Json.h"
#include "model/formats/SizeLimit.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace {

constexpr QLatin1String formatName("snake-replay");
constexpr int formatVersion = 1;

/// In the order of Direction.
constexpr std::string_view moveLetters = "URDL";

std::vector<SnakeInput> movesFromText(const QString &text)
{
    // A table, because random turns would defeat the branch predictor.
    static constexpr auto indexOfLetter = [] {
        std::array<std::int8_t, 128> table{};
        table.fill(-1);
        for (std::int8_t index = 0; index < 4; ++index)
            table[moveLetters[index]] = table[moveLetters[index] - 'A' + 'a'] = index;
        return table;
    }();
    std::vector<SnakeInput> moves(text.size());
    for (qsizetype tick = 0; tick < text.size(); ++tick) {
        const char16_t letter = text[tick].unicode();
        if (letter >= indexOfLetter.size() || indexOfLetter[letter] < 0)
            throw Refusal(
                Tr::tr("Move %1 is “%2”, which is not U, D, L or R.").arg(tick + 1).arg(text[tick]));
        moves[tick] = allDirections[indexOfLetter[letter]];
    }
    return moves;
}

QString toText(const std::vector<SnakeInput> &moves)
{
    QString text(std::ssize(moves), Qt::Uninitialized);
    std::ranges::transform(moves, text.begin(), [](SnakeInput input) {
        return QLatin1Char(moveLetters[indexOf(input.direction)]);
    });
    return text;
}

QJsonObject resultOf(const WorldState &world)
{
    QJsonArray scores;
    for (const Snake &snake : world.snakes)
        scores += snake.score;
    return {{"ticks", world.ticks}, {"outcome", keyOf(outcomes, world.outcome)}, {"scores", scores}};
}

[[noreturn]] void refuseSnakeCount()
{
    throw Refusal(Tr::tr("A replay must have the moves of 1 to %1 snakes.").arg(maxVersusSnakes));
}

void checkFormat(const QJsonObject &json)
{
    if (json["format"].toString().compare(formatName, Qt::CaseInsensitive) != 0)
        throw Refusal(Tr::tr("This is not a Snake replay (JSON in UTF-8)."));
    if (json["version"].toDouble() > formatVersion)
        throw Refusal(Tr::tr("This replay was made by a newer version."));
    if (json["version"].toInteger() != formatVersion)
        refuseValue("version");
}

/// Qt's parser can take fifty times the size of a text that is all brackets and commas.
void refuseIfTooIntricate(const QByteArray &bytes)
{
    constexpr std::string_view counted = ",[{";
    // Three searches at memchr's speed settle nearly every file.
    qsizetype upperBound = 0;
    for (const char character : counted) {
        for (qsizetype index = 0;
             upperBound <= maxJsonValues && (index = bytes.indexOf(character, index) + 1) > 0;)
            ++upperBound;
    }
    if (upperBound <= maxJsonValues)
        return;
    int values = 0;
    bool isInString = false;
    for (qsizetype index = 0; index < bytes.size(); ++index) {
        const char character = bytes[index];
        if (character == '"')
            isInString = !isInString;
        else if (isInString)
            index += character == '\\' ? 1 : 0;
        else if (counted.contains(character) && ++values > maxJsonValues)
            throw Refusal(
                Tr::tr("This is not a Snake replay: it holds more than %L1 values.").arg(maxJsonValues));
    }
}

/// A short text for each of several snakes, or none.
QStringList labelsAt(const QJsonObject &json, const char *key, qsizetype snakes)
{
    QStringList labels = json.contains(key) ? textList(json, key) : QStringList();
    if (!labels.isEmpty() && (labels.size() != snakes || snakes == 1))
        refuseValue(key);
    for (QString &label : labels)
        label = cleanText(label, Level::Title::maxLength);
    return labels;
}

QJsonArray toJson(Cell cell)
{
    return {cell.x(), cell.y()};
}

} // namespace

void ReplayFile::checkResult(const WorldState &end) const
{
    const QJsonObject actual = resultOf(end);
    for (const QString &key : actual.keys()) {
        const QJsonValue claimed = claimedResult[key];
        if (!claimed.isUndefined()
            && (claimed.isString() ? claimed.toString().toLower() : claimed) != actual[key])
            throw Refusal(
                Tr::tr("The result in the file is not what its moves lead to: “%1” differs.").arg(key));
    }
}

QJsonObject parseJson(const QByteArray &bytes)
{
    refuseIfLarger(bytes.size(), maxReplayMiB);
    refuseIfTooIntricate(bytes);
    QJsonParseError error{};
    const QJsonObject json = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError && bytes.contains(formatName.data())) {
        throw Refusal(Tr::tr("The replay is cut off or damaged: its JSON breaks at line %1.")
                          .arg(bytes.left(error.offset).count('\n') + 1));
    }
    return json;
}

ReplayFile parseReplay(const QByteArray &bytes)
{
    return parseReplay(parseJson(bytes));
}

ReplayFile parseReplay(const QJsonObject &json)
{
    checkFormat(json);
    const QStringList moves =
        json["moves"].toArray().size() > maxVersusSnakes ? QStringList() : textList(json, "moves");
    if (moves.isEmpty())
        refuseSnakeCount();

    ReplayFile file;
    file.replay.setup = {categoryFromJson(json, static_cast<int>(moves.size())), seedFromJson(json)};
    for (const QString &text : moves)
        file.replay.inputs.push_back(movesFromText(text));
    file.replay.setup.names = labelsAt(json, "names", moves.size());
    file.replay.setup.colours = labelsAt(json, "colours", moves.size());
    file.claimedResult = optionalObject(json, "result");
    return file;
}

Game readReplay(const QByteArray &bytes)
{
    return playedOut(parseReplay(bytes));
}

Game playedOut(ReplayFile file, const Game::Progress &progress)
{
    Game game = Game::replayed(std::move(file.replay), progress);
    file.checkResult(game.world());
    return game;
}

void checkFitsVersion1(const Replay &replay)
{
    if (replay.inputs.size() > maxVersusSnakes)
        refuseSnakeCount();
    if (!replay.entries.empty())
        refuseValue("moves");
}

QJsonObject toJson(const Game &game)
{
    checkFitsVersion1(game.replay());
    QJsonArray moves;
    for (const auto &list : game.replay().inputs)
        moves += toText(list);
    QJsonObject json = toJson(game.category());
    json["format"] = formatName;
    json["version"] = formatVersion;
    json["seed"] = static_cast<qint64>(game.setup().seed);
    json["moves"] = moves;
    if (!game.setup().names.isEmpty())
        json["names"] = QJsonArray::fromStringList(game.setup().names);
    if (!game.setup().colours.isEmpty())
        json["colours"] = QJsonArray::fromStringList(game.setup().colours);
    json["result"] = resultOf(game.world());
    return json;
}

QJsonObject reportOf(const WorldState &world)
{
    std::vector<Cell> cells = world.board.food();
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y(), cell.x()); });
    QJsonArray food;
    for (const Cell cell : cells)
        food.append(toJson(cell));
    QJsonArray snakes;
    for (const Snake &snake : world.snakes) {
        snakes += QJsonObject{{"score", snake.score},
                              {"length", snake.body.length()},
                              {"head", toJson(snake.body.head())},
                              {"crash", snake.isAlive() ? QJsonValue() : keyOf(crashes, snake.crash)}};
    }
    QJsonObject report = world.run ? reportRun(world) : QJsonObject();
    report["ticks"] = world.ticks;
    report["outcome"] = keyOf(outcomes, world.outcome);
    report["food"] = food;
    report["snakes"] = snakes;
    return report;
}

QJsonObject reportRun(const WorldState &world)
{
    QJsonArray perks;
    for (const PerkSlot &slot : world.run->perks) {
        if (getPerk(slot.id).rarity != Perk::Rarity::FamilyBonus)
            perks += getPerk(slot.id).key;
    }
    return {{"seconds", std::chrono::duration<double>(world.elapsed).count()},
            {"rooms", world.run->getFinishedRoomCount()},
            {"coils", world.run->coilCount},
            {"perks", perks}};
}
