#include "model/formats/ShareCode.h"
#include "model/formats/Envelope.h"
#include "model/steering/autopilot/Autopilot.h"
#include "tests/support/Boards.h"
#include "tests/support/Codes.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/SimulatedPlayer.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

#include <QtTest>

namespace {

/// Heads for food by a random staircase, which is the hardest to predict.
class Wiggler : public Pilot
{
public:
    Decision choose(const WorldState &world, int) override
    {
        const Cell head = world.snakes[0].body.head();
        const auto cost = [&](Direction move) {
            const bool crashes = planMove(world, move).result == MoveResult::Crashes;
            return crashes ? 999 : (head + offset(move) - world.board.food()[0]).manhattanLength();
        };
        std::array moves = allDirections;
        std::rotate(moves.begin(), moves.begin() + m_random() % 4, moves.end());
        const Direction best = std::ranges::min(moves, {}, cost);
        return world.allows(0, best) ? best : world.snakes[0].heading;
    }

private:
    std::mt19937 m_random;
};

SharedGame byKiwi(const Game &game)
{
    return {game, "Kiwi Zürich", QDateTime::fromString("2027-01-02T14:30:00Z", Qt::ISODate)};
}

bool holds(const QString &text, const SharedGame &shared)
{
    const std::optional<SharedGame> found = findSharedGame(text);
    return found && found->game.replay() == shared.game.replay() && found->player == shared.player
           && found->date == shared.date;
}

QString causeOf(const QString &text)
{
    return refusalOf([&] { findSharedGame(text); });
}

} // namespace

class ShareCodeTest : public QObject
{
    Q_OBJECT

private slots:
    void classicGamesAreShort()
    {
        std::array<qsizetype, 3> longest{};
        for (Seed seed = 0; seed < 20; ++seed) {
            SimulatedPlayer person(medalSkills[2], Kind::Normal, seed);
            Autopilot autopilot;
            Wiggler wiggler;
            for (int index = 0; Pilot *pilot : std::array<Pilot *, 3>{&person, &autopilot, &wiggler}) {
                Game game({{}, seed});
                while (game.canAdvance() && game.score() < 25)
                    game.advance({pilot->choose(game.world(), 0).direction});
                const QString code = shareCodeOf(byKiwi(game));
                QVERIFY(holds(code, byKiwi(game)));
                QVERIFY(QRegularExpression("^snake1-[0-9A-Za-z]+$").match(code).hasMatch());
                longest[index] = std::max(longest[index], code.size());
                ++index;
            }
        }
        qInfo() << "Longest by person, autopilot, staircases:" << longest[0] << longest[1] << longest[2];
        QVERIFY(std::ranges::max(longest) <= 300);
    }

    void holdsAnyCategory()
    {
        std::mt19937 random(1);
        for (Seed seed = 0; seed < 100; ++seed) {
            Category category{Level::open({12, 9})};
            if (seed % 2 == 1) {
                category = {Level::openFor(2, {16, 12}).titled({"Düne", false}), {}, 2};
                category.players = {Player::Person, Player::Wary};
            }
            category.rules.twists = random() % 256;
            category.rules.wrap = seed % 3 == 0;
            category.rules.length = 1 + static_cast<int>(seed % 3);
            if (seed % 5 == 0) {
                category.kind = Kind::Daily;
                category.day = QDate(2027, 1, 2);
            }
            Game game({seed % 7 == 0 ? category.racedOn(seed) : category, seed});
            while (game.canAdvance() && game.world().ticks < 300)
                game.advance(randomMoves(game.world(), random));
            QVERIFY(holds(shareCodeOf({game, {}, {}}), {game, {}, {}}));
        }
    }

    void survivesChats()
    {
        const SharedGame shared = byKiwi(gameScoring(3));
        const QString code = shareCodeOf(shared);
        for (const char *gap : {"\n", "\r\n", " ", "\r\n> > ", "\u200b"}) {
            QString broken;
            for (int start = 0; start < code.size(); start += 5)
                broken += code.mid(start, 5) + gap;
            QVERIFY(holds("Not snake1-this but " + broken + " beat it", shared));
        }
        QVERIFY(!findSharedGame("snake 1 - ladder 0, snake2-player"));
    }

    void namesTheDamage()
    {
        const QString code = shareCodeOf(byKiwi(gameScoring(3)));
        for (int index = 7; index < code.size(); ++index) {
            QVERIFY(causeOf(code.left(index)).contains("cut off"));
            QString altered = code;
            altered[index] = code[index] == u'a' ? u'b' : u'a';
            QVERIFY(causeOf(altered).contains(index < code.size() - 3 ? "altered" : "cut off"));
        }
        QVERIFY(causeOf(code.chopped(9) + " can you beat that score").contains("cut off"));
        QVERIFY(causeOf("snake2" + code.mid(6)).contains("newer version"));
    }

    void limitsTheLength()
    {
        Setup setup;
        setup.category.rules.wrap = true;
        setup.category.rules.bite = false;
        const auto lasting = [&](int ticks) {
            return byKiwi(playMoves(setup, std::vector(ticks, Direction::Right)));
        };
        const SharedGame million = lasting(1'000'000);
        QElapsedTimer timer;
        timer.start();
        const QString code = shareCodeOf(million);
        QVERIFY(findSharedGame(code));
        qInfo() << "A million ticks, there and back:" << timer.elapsed() << "ms";
        QVERIFY(holds(code, million));
        QVERIFY(refusalOf([&] { shareCodeOf(lasting(maxSharedMoves + 1)); }).contains("too long"));
        QVERIFY(refusalOf([] { envelopeOf("snake", QByteArray(maxCodeLength, 'x')); }).contains("too long"));
    }

    void holdsLevels()
    {
        const QByteArray file = "Düne\n....#\n.>..#\n.....\n.....\n";
        QCOMPARE(findSharedLevel("Try " + shareCodeOfLevel(file) + " now"), std::optional(file));
        QVERIFY(!findSharedGame(shareCodeOfLevel(file)));
        QVERIFY(!findSharedLevel(shareCodeOf(byKiwi(gameScoring(1)))));
    }
};

REGISTER_TEST(ShareCodeTest, QCoreApplication)
#include "ShareCodeTest.moc"
