#include "app/storage/MoveJournal.h"

#include <QDir>

QString MoveJournal::getPath(const Paths &paths, const QUuid &game)
{
    return paths.dataFolder + u'/' + game.toString(QUuid::WithoutBraces) + ".moves";
}

QList<QUuid> MoveJournal::listGames(const Paths &paths)
{
    QList<QUuid> games;
    for (const QFileInfo &file : QDir(paths.dataFolder).entryInfoList({"*.moves"}, QDir::Files))
        games += QUuid(file.baseName());
    games.removeAll(QUuid());
    return games;
}

void MoveJournal::apply(const QString &path, Game &game)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const WorldState &world = game.world();
    int tick = file.readLine(16).trimmed().toInt();
    for (TickInput input(world.snakeCount()); tick <= world.ticks && game.canAdvance(); ++tick) {
        const bool isStored = tick < world.ticks;
        for (int snake = 0; snake < world.snakeCount(); ++snake) {
            if (isStored ? !game.replay().findInput(snake, tick) : !world.snakes[snake].isAlive())
                continue;
            char digit = 0;
            if (!file.getChar(&digit) || digit < '0' || digit > '3')
                return;
            input.snakes[snake] = allDirections[digit - '0'];
            if (isStored ? game.replay().findInput(snake, tick) != input.snakes[snake]
                         : !world.allows(snake, input.snakes[snake].direction))
                return;
        }
        if (!isStored)
            game.advance(input);
    }
}

void MoveJournal::open(const QString &path, int firstTick)
{
    m_file = std::make_shared<QFile>(path);
    m_nextTick = firstTick;
    m_thread.start([file = m_file, firstTick] {
        if (file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            file->write(QByteArray::number(firstTick) + '\n');
    });
}

void MoveJournal::append(const Game &game)
{
    QByteArray digits;
    for (; m_nextTick < game.world().ticks; ++m_nextTick) {
        for (int snake = 0; snake < game.world().snakeCount(); ++snake) {
            if (const std::optional<SnakeInput> input = game.replay().findInput(snake, m_nextTick))
                digits += static_cast<char>('0' + indexOf(input->direction));
        }
    }
    m_thread.start([file = m_file, digits] {
        if (file->isOpen())
            file->write(digits);
    });
}

void MoveJournal::close()
{
    if (m_file)
        m_thread.start([file = std::exchange(m_file, {})] { file->close(); });
}
