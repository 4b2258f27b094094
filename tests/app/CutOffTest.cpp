#include "app/modes/Adventure.h"
#include "app/modes/BuiltInPuzzle.h"
#include "app/modes/Expedition.h"
#include "app/modes/TimeTrial.h"
#include "app/modes/Versus.h"
#include "app/pages/LineUpRow.h"
#include "tests/support/Runs.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

namespace {

QStringList &cutTexts()
{
    static QStringList texts;
    return texts;
}

void noteCutText(QtMsgType, const QMessageLogContext &context, const QString &text)
{
    if (QByteArrayView(context.category) == QByteArrayView("snake.cut"))
        cutTexts() += text;
}

} // namespace

/// Every page in every language, in the default and the smallest window. With SNAKE_PICTURES naming a folder,
/// it leaves a picture of each there, for translators.
class CutOffTest : public QObject
{
    Q_OBJECT

    QStringList m_found;

    void look(Window &window, const QString &name)
    {
        window.settle();
        backgroundPool()->waitForDone();
        // Each level of nested layouts takes a turn of the event loop.
        for (int turn = 0; turn < 6; ++turn)
            QCoreApplication::processEvents();
        cutTexts().clear();
        const QtMessageHandler usual = qInstallMessageHandler(noteCutText);
        const QPixmap picture = window.widget().grab();
        // What is scrolled out of view counts too.
        for (QScrollArea *area : window.widget().findChildren<QScrollArea *>()) {
            if (area->isVisible())
                area->widget()->grab();
            for (TileList *list : area->findChildren<TileList *>()) {
                if (list->isVisible() && list->verticalScrollBar()->isVisible()
                    && area->verticalScrollBar()->maximum() > 0)
                    m_found += name + ": a list scrolls within a page that scrolls";
            }
        }
        for (TileList *list : window.widget().findChildren<TileList *>()) {
            for (int top = list->height();
                 list->isVisible() && top < list->verticalScrollBar()->maximum() + list->height();
                 top += list->height()) {
                list->verticalScrollBar()->setValue(top);
                list->grab();
            }
        }
        qInstallMessageHandler(usual);
        for (const QString &text : std::as_const(cutTexts()))
            m_found += name + ": " + text;
        if (const QString folder = qEnvironmentVariable("SNAKE_PICTURES"); !folder.isEmpty())
            picture.save(QStringLiteral("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), name));
    }

private slots:
    void initTestCase() { QLoggingCategory::setFilterRules("snake.cut.debug=true"); }

    void nothingIsCutOff_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const QString &code : Language::codes()) {
            for (const QSize size : {QSize(960, 660), QSize(320, 300)})
                QTest::addRow("%s-%d", qPrintable(code), size.width()) << code << size;
        }
    }

    void nothingIsCutOff()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        m_found.clear();
        Window window({.seed = 1, .language = language});
        PlayController &play = window.widget().play();
        Session &session = play.session();
        window.widget().resize(size);
        play.start(std::make_shared<TimeTrial>(session, 25));
        look(window, "ready");
        window.playTo(1);
        window.press(Qt::Key_P);
        look(window, "paused");
        window.crash();
        look(window, "result");
        play.watchLatest();
        window.awaitReplay();
        look(window, "replay");
        play.start(std::make_shared<Adventure>(session, *levelWithKey(stages(), "short-fuse")));
        look(window, "stage");
        play.start(std::make_shared<BuiltInPuzzle>(session, *levelWithKey(puzzles(), "doorbell")));
        look(window, "puzzle");
        play.start(std::make_shared<Expedition>(session, Expedition::Config{.starter = 2, .seed = 1}));
        look(window, "run");
        for (const auto &[stage, name] :
             {std::pair(Run::Stage::Draft, "draft"), {Run::Stage::Doors, "doors"}}) {
            playRunUntil(window.model(), [stage](const Run &run) { return run.stage == stage; });
            // A pause shows the cards without their delay.
            window.model().pause();
            look(window, name);
        }
        loseRun(window.model());
        look(window, "run result");

        const auto startMatch = [&](const std::vector<Player> &players) {
            play.start(std::make_shared<Versus>(session, Versus::Config{Versus::plainLineUp(players), 1},
                                                Level::openFor(static_cast<int>(players.size()), {26, 20})));
        };
        startMatch({Player::Person, Player::Person});
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_W, Qt::Key_Up})
            window.press(key);
        while (!window.model().hasEnded())
            window.model().advance();
        look(window, "match");
        startMatch({Player::Person, Player::Person, Player::Sleepy, Player::Cunning});
        look(window, "round");
        for (const auto &[command, name] : {std::pair(Command::NewGame, "games"),
                                            {Command::Expedition, "camp"},
                                            {Command::Map, "map"},
                                            {Command::Puzzles, "puzzles"},
                                            {Command::Versus, "lobby"},
                                            {Command::Preferences, "preferences"},
                                            {Command::CustomRules, "custom"},
                                            {Command::Look, "look"}}) {
            session.trigger(command);
            look(window, name);
        }
        session.trigger(Command::Expedition);
        click(window.widget(), "Collection");
        look(window, "collection");
        for (const char *list : {"More Classics", "Time Trial", "My Levels"}) {
            window.play({Tr::tr(list)});
            look(window, list);
        }
        for (const char *tab : {"Top Ten", "Progress", "Calendar", "Trophies", "History"}) {
            window.scores(tab);
            look(window, tab);
        }
        m_found.removeDuplicates();
        for (const QString &text : std::as_const(m_found))
            qInfo("Cut: %s", qUtf8Printable(text));
        QVERIFY(m_found.isEmpty());
    }
};

REGISTER_TEST(CutOffTest, QApplication)
#include "CutOffTest.moc"
