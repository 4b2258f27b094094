#include "app/cli/Program.h"

#include "app/cli/CommandLine.h"
#include "app/cli/Console.h"
#include "app/platform/QuitSignals.h"
#include "app/window/MainWindow.h"
#include "model/base/Tr.h"
#include "view/style/DesktopStyle.h"

#include <QApplication>
#include <QFileOpenEvent>
#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <shellapi.h>
#endif

namespace {

/// macOS asks for a file with an event, in place of an argument.
class Application : public QApplication
{
public:
    using QApplication::QApplication;

    std::function<void(const QString &path)> openFile;

protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::FileOpen && openFile)
            openFile(static_cast<QFileOpenEvent *>(event)->file());
        return QApplication::event(event);
    }
};

/// As QCoreApplication would give them, before it is known which kind of application is needed.
QStringList argumentsOf([[maybe_unused]] std::span<char *> bytes)
{
    QStringList arguments;
#ifdef Q_OS_WIN
    // The bytes lack every letter that the system's code page does.
    int count = 0;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    for (const wchar_t *word : std::span(words, count))
        arguments += QString::fromWCharArray(word);
    LocalFree(words);
#else
    for (const char *word : bytes)
        arguments += QString::fromLocal8Bit(word);
#endif
    return arguments;
}

/// Runs no clean-up of the libraries.
[[noreturn]] void exitAtOnce(int status)
{
#ifdef Q_OS_WIN
    // Even _Exit() would let each library clean up.
    TerminateProcess(GetCurrentProcess(), status);
#endif
    std::_Exit(status);
}

bool namesADisplay(std::span<char *> arguments)
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    Q_UNUSED(arguments)
    return true;
#else
    const auto isOption = [](const QByteArray &word) {
        return word.contains("-platform") || word.contains("-display");
    };
    return std::ranges::any_of(arguments, isOption)
           || !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                   qEnvironmentVariableIsEmpty);
#endif
}

/// Where no display is named, Qt's lines of advice for developers would only hide the cause.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext &, const QString &)
{
    if (type != QtFatalMsg)
        return;
    printMessage(Language::inSystemLanguage(QT_TRANSLATE_NOOP(
        "Snake", "There is no display to open the window on. See --help for what works without one.")));
    std::_Exit(static_cast<int>(ExitStatus::Refused));
}

/// Qt knows best what else keeps it from starting, but would abort.
void passOnQtsAdvice(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    printMessage(qFormatLogMessage(type, context, message));
    if (type == QtFatalMsg)
        std::_Exit(static_cast<int>(ExitStatus::Refused));
}

int openWindow(int &argc, char **argv, const Launch &launch)
{
    // A frame is a few small rectangles. Sending them costs less than sharing memory, for which Qt waits on
    // the X server each frame.
    if (!qEnvironmentVariableIsSet("QT_XCB_NO_MITSHM"))
        qputenv("QT_XCB_NO_MITSHM", "1");
    const QtMessageHandler usualHandler = qInstallMessageHandler(
        namesADisplay(std::span(argv, argc)) ? passOnQtsAdvice : explainMissingDisplay);
    Application application(argc, argv);
    qInstallMessageHandler(usualHandler);
    QApplication::setStyle(new DesktopStyle);
    QGuiApplication::setDesktopFileName("snake-game");
    QGuiApplication::setWindowIcon(QPixmap::fromImage(loadIconImage("snake-game")));

    const int status = [&] {
        MainWindow window(Paths::standard(), launch);
        onQuitSignal(&window, [&window] {
            window.prepareToQuit();
            QCoreApplication::exit();
        });
        application.openFile = std::bind_front(&PlayController::openFile, &window.play());
        const auto forgetWindow = qScopeGuard([&] { application.openFile = nullptr; });
        window.show();
        return QApplication::exec();
    }();
    // Qt would wait for it.
    if (DeviceThread::isAnyStuck())
        exitAtOnce(status);
    return status;
}

ExitStatus runInConsole(int &argc, char **argv, const QString &languageCode)
{
    const QCoreApplication application(argc, argv);
    const ConsoleSetup console;
    Language language;
    language.use(languageCode);
    // Read again, now that its messages can be translated.
    return CommandLine(QCoreApplication::arguments()).run();
}

} // namespace

int runProgram(int &argc, char **argv)
{
    QCoreApplication::setApplicationName("snake-game");
    QCoreApplication::setApplicationVersion(SNAKE_VERSION);
    const CommandLine commandLine(argumentsOf(std::span(argv, argc)));
    const std::optional<Launch> launch = commandLine.windowLaunch();
    const int status = launch ? openWindow(argc, argv, *launch)
                              : static_cast<int>(runInConsole(argc, argv, commandLine.language()));
#ifdef __MINGW32__
    // Once threads have run, its libstdc++ can hang while it is unloaded.
    exitAtOnce(status);
#else
    return status;
#endif
}
