#include "model/formats/ReplayFormat.h"
#include "tests/support/Counts.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

namespace {

/// Uses the program at random. Keys and clicks enter where the window system's do, so shortcuts,
/// pop-ups and modal dialogs treat them as a player's.
class Monkey
{
public:
    Monkey(Window &window, Seed seed) : m_window(window), m_random(seed)
    {
        // A spin box's context menu runs a loop of its own, which would wait for the monkey for ever.
        m_rescue.callOnTimeout([] {
            if (QWidget *popup = QApplication::activePopupWidget();
                popup && QThread::currentThread()->loopLevel() > 0)
                popup->close();
        });
        m_rescue.start(50ms);
    }

    void act()
    {
        struct Habit {
            int weight;
            void (Monkey::*act)();
        };
        static constexpr std::array<Habit, 10> habits{{{200, &Monkey::steer},
                                                       {250, &Monkey::pressKey},
                                                       {60, &Monkey::type},
                                                       {230, &Monkey::useMouse},
                                                       {130, &Monkey::useControl},
                                                       {70, &Monkey::useMenu},
                                                       {20, &Monkey::resize},
                                                       {20, &Monkey::switchWindow},
                                                       {15, &Monkey::closeWindow},
                                                       {5, &Monkey::dropFile}}};
        int lot = below(1000);
        (this->*std::ranges::find_if(habits, [&](const Habit &habit) {
                    return (lot -= habit.weight) < 0;
                })->act)();
        passTime();
        answerFileDialogs();
        if (!m_window.widget().isVisible())
            m_window.restart();
    }

private:
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    bool oneIn(int times) { return below(times) == 0; }
    template <typename List>
    auto anyOf(const List &list)
    {
        return list[below(std::ssize(list))];
    }

    /// The window that gets the input.
    QWidget &front()
    {
        for (QWidget *window : {QApplication::activePopupWidget(), QApplication::activeModalWidget(),
                                QApplication::activeWindow()}) {
            if (window && window->isVisible())
                return *window;
        }
        m_window.widget().activateWindow();
        return m_window.widget();
    }

    /// Null if the window in front has none that can be used.
    template <typename Control>
    Control *anyControl()
    {
        const QWidget &window = front();
        auto controls = window.findChildren<Control *>();
        controls.removeIf([&](const QWidget *control) {
            return !control->isVisible() || !control->isEnabled() || control->window() != &window;
        });
        return controls.isEmpty() ? nullptr : anyOf(controls);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        // A key can close its window, so the release goes to whichever is in front by then.
        QTest::simulateEvent(
            front().windowHandle(), true, key, modifiers,
            key < Qt::Key_Escape ? QString(QChar(static_cast<int>(key))).toLower() : QString(), false);
        if (!qobject_cast<QFileDialog *>(&front()))
            QTest::simulateEvent(front().windowHandle(), false, key, modifiers, {}, false);
    }

    void steer()
    {
        using namespace Qt;
        press(anyOf(std::array{Key_Up, Key_Down, Key_Left, Key_Right, Key_W, Key_A, Key_S, Key_D}),
              oneIn(8) ? ShiftModifier : NoModifier);
    }

    void pressKey()
    {
        using namespace Qt;
        static constexpr std::array keys{
            Key_Space, Key_Space, Key_Return,    Key_Return, Key_Escape,   Key_Tab,  Key_Tab,   Key_Backtab,
            Key_Home,  Key_End,   Key_Backspace, Key_PageUp, Key_PageDown, Key_F2,   Key_Pause, Key_Delete,
            Key_F5,    Key_F6,    Key_Plus,      Key_Minus,  Key_Period,   Key_Menu, Key_Comma, Key_Alt};
        press(anyOf(keys), oneIn(12) ? ControlModifier : NoModifier);
    }

    void type()
    {
        using namespace Qt;
        press(static_cast<Key>(oneIn(4) ? Key_0 + below(10) : Key_A + below(26)),
              anyOf(std::array{NoModifier, NoModifier, NoModifier, AltModifier, ControlModifier}));
    }

    void useMouse()
    {
        const QWidget *control = anyControl<QWidget>();
        const QWidget &target = control ? *control : front();
        const auto anyPoint = [&] {
            return target.mapTo(target.window(), QPoint(below(std::max(1, target.width())),
                                                        below(std::max(1, target.height()))));
        };
        const QPoint from = anyPoint();
        const QPoint to = oneIn(3) ? anyPoint() : from;
        const QPointer<QWindow> window = target.window()->windowHandle();
        if (oneIn(10)) {
            QWheelEvent wheel(from, window->mapToGlobal(from), {}, {0, oneIn(2) ? 120 : -120}, {},
                              oneIn(2) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(window, &wheel);
            return;
        }
        const Qt::MouseButton button = oneIn(8) ? Qt::RightButton : Qt::LeftButton;
        if (oneIn(10))
            return QTest::mouseDClick(window, button, {}, from);
        QTest::mousePress(window, button, {}, from);
        if (window)
            QTest::mouseMove(window, to);
        QTest::mouseRelease(window ? window.data() : front().windowHandle(), button, {}, to);
    }

    /// What blind clicks would seldom manage.
    void useControl()
    {
        if (auto *box = anyControl<QComboBox>(); box && box->count() > 0 && oneIn(3))
            return pick(*box, box->itemText(below(box->count())));
        if (auto *spin = anyControl<QSpinBox>(); spin && oneIn(4))
            return spin->setValue(anyOf(std::array{spin->minimum(), spin->maximum(), below(40)}));
        if (auto *list = anyControl<TileList>(); list && list->count() > 0 && oneIn(3)) {
            list->setFocus();
            list->setCurrent(below(list->count()));
            return press(Qt::Key_Return);
        }
        if (auto *tabs = anyControl<QTabBar>(); tabs && oneIn(3))
            return tabs->setCurrentIndex(below(tabs->count()));
        if (auto *edit = anyControl<QLineEdit>(); edit && oneIn(6))
            return enter(*edit,
                         anyOf(QStringList{"", " ", "7", "%1 <b>&'\"", "ثعبان 🐍", QString(300, u'W')}));
        if (auto *button = anyControl<QAbstractButton>())
            button->click();
    }

    void useMenu()
    {
        const auto *bar = anyControl<QMenuBar>();
        if (!bar)
            return pressKey();
        QAction *action = anyOf(bar->actions());
        while (QMenu *menu = action->menu()) {
            emit menu->aboutToShow();
            action = anyOf(menu->actions());
        }
        action->trigger();
    }

    void resize() { front().resize(1 + below(800), 1 + below(800)); }

    void switchWindow()
    {
        if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
            return;
        QWidgetList windows = m_window.widget().findChildren<QWidget *>();
        windows.removeIf([](const QWidget *widget) { return !widget->isWindow() || !widget->isVisible(); });
        anyOf(windows << &m_window.widget())->activateWindow();
    }

    void closeWindow()
    {
        if (&front() != &m_window.widget() || oneIn(10))
            front().close();
    }

    QString anyFile()
    {
        return QDir::home().filePath(anyOf(QStringList{"a.snakereplay", "b.snakereplay", "a.snakelevel"}));
    }

    void dropFile() { m_window.drop(anyFile()); }

    /// Random input never reaches a file dialog, where it could name any file on the machine.
    void answerFileDialogs()
    {
        for (auto *dialog : m_window.widget().findChildren<QFileDialog *>()) {
            if (!dialog->isVisible())
                continue;
            dialog->reject();
            if (!oneIn(4))
                emit dialog->fileSelected(anyFile());
        }
    }

    void passTime()
    {
        GameModel &model = m_window.model();
        // The countdown takes real time, and is mostly skipped.
        if (model.phase() == Phase::Resuming && oneIn(3)) {
            model.pause();
            model.play();
        }
        for (int moves = below(4); moves > 0 && model.phase() == Phase::Playing; --moves)
            model.advance();
        // Now and then, long enough for a result to take keys.
        if (model.hasEnded() && !m_window.panel().takesKeys() && oneIn(20))
            QTest::qWait(500);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    Window &m_window;
    QRandomGenerator m_random;
    QTimer m_rescue;
};

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

    static constexpr int actionsPerSeed = 1000;

    QTemporaryDir m_home;
    QSet<QString> m_seen;
    int m_games = 0;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Show && !QByteArray(watched->metaObject()->className()).startsWith('Q'))
            m_seen += watched->metaObject()->className();
        return false;
    }

private slots:
    void initTestCase()
    {
        for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, QFile::encodeName(m_home.path()));
        // The plugins are loaded too, and must not reach the desktop's sound server.
        qputenv("PULSE_SERVER", QFile::encodeName("unix:" + m_home.filePath("no-server")));
        QCoreApplication::addLibraryPath(QFileInfo(PROGRAM).path());
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QApplication::setQuitOnLastWindowClosed(false);
        qApp->installEventFilter(this);
    }

    void nothingCrashesAndEveryGameVerifies_data()
    {
        QTest::addColumn<int>("seed");
        const int first = countFrom("SNAKE_MONKEY_SEED", 1);
        for (int run = 0; run * actionsPerSeed < countFrom("SNAKE_MONKEY_ACTIONS", 2000); ++run)
            QTest::addRow("%d", first + run) << first + run;
    }

    void nothingCrashesAndEveryGameVerifies()
    {
        QFETCH(int, seed);
        Window window({.seed = seed});
        Monkey monkey(window, seed);
        for (int action = 0; action < actionsPerSeed; ++action)
            monkey.act();
        window.quit();

        Database database(window.paths().database());
        GameStore store(database);
        QCOMPARE(database.value("PRAGMA integrity_check"), "ok");
        for (GameRows page = store.history(); !page.empty(); page = store.history(page.back())) {
            for (const GameRow &row : page) {
                try {
                    QCOMPARE(readReplay(store.replay(row.id)).score(), row.score);
                } catch (const Refusal &refusal) {
                    QFAIL(qPrintable(refusal.message() + store.replay(row.id)));
                }
                ++m_games;
            }
        }
    }

    void cleanupTestCase()
    {
        qInfo("%d games verified; seen: %s", m_games, qPrintable(m_seen.values().join(u' ')));
        QVERIFY(m_games > 0);
    }
};

REGISTER_TEST(MonkeyTest, QApplication)
#include "MonkeyTest.moc"
