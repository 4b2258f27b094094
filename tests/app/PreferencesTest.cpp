#include "app/modes/Solo.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

namespace {

TileList &openDifficulties(Window &window)
{
    return listOn(window.preferences(), "difficulties");
}

/// Empty if none is chosen.
QString getDifficulty(Window &window)
{
    const TileList &list = openDifficulties(window);
    for (int row = 0; row < list.count(); ++row) {
        if (list.tileAt(row).isChecked)
            return list.tileAt(row).title;
    }
    return {};
}

QPushButton &keyButton(Window &window, KeySlot slot)
{
    return *required(window.preferences().findChild<QPushButton *>(slot.settingsKey()), slot.settingsKey());
}

void rebind(Window &window, KeySlot slot, Qt::Key key)
{
    QPushButton &button = keyButton(window, slot);
    click(childOf<PreferencesPage>(window.widget()), "Controls");
    QTest::mouseClick(&button, Qt::LeftButton);
    QTest::keyClick(&button, key);
}

} // namespace

class PreferencesTest : public QObject
{
    Q_OBJECT

private slots:
    void difficultyAppliesAtOnceOnAReadyBoard()
    {
        Window window;
        QCOMPARE(getDifficulty(window), "Normal");
        const QMap<QString, Rules> expected{{"Easy", {.wrap = true, .tickMs = 200}},
                                            {"Normal", {.tickMs = 120}},
                                            {"Hard", {.tickMs = 100, .speedUp = true}},
                                            {"Expert", {.tickMs = 70, .speedUp = true}}};
        for (const auto &[name, rules] : expected.asKeyValueRange()) {
            choose(openDifficulties(window), name);
            QCOMPARE(window.category().rules, rules);
            QCOMPARE(window.content().title, "Classic • " + name);
            QCOMPARE(window.content().note, "Hold Shift / X to hurry");
        }
    }

    void aChangeInMidGameWaitsForTheNext()
    {
        Window window;
        window.playTo(2);
        choose(openDifficulties(window), "Expert");
        QCOMPARE(window.category(), Category());
        QVERIFY(window.content().hint.endsWith("Your changes apply from the next game."));
        window.closeDialogs();
        window.press(Qt::Key_P);
        const int score = window.crash();
        window.summary();
        click(window.panel(), "Play Again");
        QCOMPARE(window.category().rules.tickMs, 70);
        QCOMPARE(window.content().target, "Best 0");
        choose(openDifficulties(window), "Normal");
        QCOMPARE(window.content().target, QString("Best %1").arg(score));
    }

    void menusAndDialogAgree()
    {
        Window window;
        choose(openDifficulties(window), "Easy");
        QVERIFY(window.item("&Wrap Around Walls").isChecked());
        QVERIFY(window.item("Slow (200 ms)").isChecked());
        QVERIFY(!window.item("Steady (120 ms)").isChecked());
        window.trigger("&Wrap Around Walls");
        QCOMPARE(getDifficulty(window), "");
        QVERIFY(!withText<QCheckBox>(window.preferences(), "&Wrap Around Walls").isChecked());
        window.trigger("Fast (100 ms)");
        withText<QCheckBox>(window.preferences(), "Speed &Up").click();
        QCOMPARE(getDifficulty(window), "Hard");
        QVERIFY(window.item("Speed &Up").isChecked());
    }

    void thePreviewShowsEachChangeAndStopsWithItsPage()
    {
        Window window;
        const GameModel &preview = childOf<BoardWidget>(window.preferences()).model();
        choose(openDifficulties(window), "Easy");
        QVERIFY(preview.isRunning() && preview.world().rules.wrap);
        QCOMPARE(preview.world().rules.tickMs, 200);
        window.closeDialogs();
        QVERIFY(!preview.isRunning());
        QVERIFY(window.storedGames().empty());
    }

    void theAutomaticThemeFollowsTheDesktop()
    {
        Window window;
        const QPalette usual = QApplication::palette();
        QApplication::setPalette(QPalette(Qt::black));
        QTRY_COMPARE(childOf<GameView>(window.widget()).theme().key, "night");
        QApplication::setPalette(usual);
        QTRY_COMPARE(childOf<GameView>(window.widget()).theme().key, "garden");
    }

    void aSettingWithNoSayIsDisabledWithTheReason()
    {
        Window window;
        Session &session = window.widget().play().session();
        session.start(std::make_shared<Solo>(session, Solo::Ground{&presets()[1]}));
        QVERIFY(!window.item("&Difficulty").isEnabled() && !window.item("&Speed").isEnabled());
        QVERIFY(window.item("&Wrap Around Walls").isEnabled());
        QVERIFY(window.item("Kids has its own speed.").isVisible());
        // The cards set the difficulty of the other games.
        choose(openDifficulties(window), "Hard");
        QCOMPARE(window.profile().settings().tickMs(), 100);
        QCOMPARE(window.category().rules.tickMs, 200);
        QVERIFY(withText<QLabel>(window.preferences(), "Kids has its own speed.").isVisible());
    }

    void fitsTheBoardToTheWindow()
    {
        Window window;
        window.widget().resize(1100, 500);
        PreferencesPage &dialog = window.preferences();
        click(dialog, "&Fit to Window");
        const QSize fitted = window.category().level.size();
        QVERIFY(fitted.width() > fitted.height());
        const QSize spare = childOf<GameView>(window.widget()).roomForBoard() - window.board().size();
        QVERIFY(std::max(spare.width(), spare.height()) < window.board().rectOf({0, 0}).width());
        QCOMPARE(childOf<QSpinBox>(field<QWidget>(dialog, "&Board size:")).value(), fitted.width());
        click(dialog, "&Fit to Window");
        QCOMPARE(window.category().level.size(), fitted);
    }

    void persistsAndRestoresDefaults()
    {
        Window window;
        window.widget().resize(700, 600);
        choose(openDifficulties(window), "Hard");
        field<QSpinBox>(window.preferences(), "&Pieces of food:").setValue(5);
        childOf<QSpinBox>(field<QWidget>(window.preferences(), "&Board size:")).setValue(4);
        enter(field<QLineEdit>(window.preferences(), "Player &name:"), "Ada");
        rebind(window, {Direction::Up}, Qt::Key_I);
        const Category chosen = window.category();
        QCOMPARE(chosen.level.size(), QSize(4, 20));
        QCOMPARE(chosen.rules.food, 5);

        window.restart();
        QCOMPARE(window.category(), chosen);
        QCOMPARE(window.widget().size(), QSize(700, 600));
        QCOMPARE(keyButton(window, {Direction::Up}).text(), "I");
        PreferencesPage &dialog = window.preferences();
        for (const char *tab : {"Game", "Custom Game", "Controls", "General"}) {
            click(dialog, tab);
            click(dialog, "Restore Defaults");
        }
        QCOMPARE(window.category(), Category());

        window.restart();
        QCOMPARE(window.category(), Category());
        QCOMPARE(keyButton(window, {Direction::Up}).text(), "Up");
        QCOMPARE(field<QLineEdit>(window.preferences(), "Player &name:").text(), "Ada");
    }

    void setUpOptionsAreNotSaved()
    {
        Window window;
        choose(openDifficulties(window), "Hard");
        const Category saved = window.category();
        window.restart({.category = presets()[1].category(), .language = "fr"});
        QCOMPARE(window.category(), presets()[1].category());
        window.finishGame(1);
        window.sign("Ada");
        window.restart();
        QCOMPARE(window.category(), saved);
        QVERIFY(window.item("Same as the System").isChecked());
    }

    void aClashOfKeysIsShownAndResolved()
    {
        Window window;
        rebind(window, {Direction::Up}, Qt::Key_P);
        QVERIFY(withText<QLabel>(childOf<PreferencesPage>(window.widget()),
                                 "P was in use for “Pause”, which now has Up instead.")
                    .isVisible());
        window.closeDialogs();
        window.press(Qt::Key_P);
        QCOMPARE(window.snake().heading, Direction::Up);
        QCOMPARE(window.model().phase(), Phase::Playing);
        window.press(Qt::Key_Up);
        QCOMPARE(window.model().phase(), Phase::Paused);
    }

    void punctuationKeysSurviveARestart()
    {
        Window window;
        for (const Qt::Key key : {Qt::Key_Comma, Qt::Key_Semicolon, Qt::Key_Plus, Qt::Key_Backslash}) {
            rebind(window, {Direction::Down}, key);
            window.restart();
            window.press(key);
            QCOMPARE(window.snake().heading, Direction::Down);
        }
    }

    void aPositionOnALostScreenOpensInView()
    {
        Window window;
        window.widget().move(9000, -7000);
        window.restart();
        QVERIFY(window.widget().screen()->availableGeometry().contains(window.widget().geometry().center()));
    }
};

REGISTER_TEST(PreferencesTest, QApplication)
#include "PreferencesTest.moc"
