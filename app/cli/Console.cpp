#include "app/cli/Console.h"

#include "model/base/Tr.h"
#include "model/formats/Json.h"

#include <cstdio>
#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

#ifdef Q_OS_WIN

ConsoleSetup::ConsoleSetup() : m_formerPage(GetConsoleOutputCP())
{
    _setmode(fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode))
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

ConsoleSetup::~ConsoleSetup()
{
    std::fflush(nullptr);
    SetConsoleOutputCP(m_formerPage);
}

#else

ConsoleSetup::ConsoleSetup() = default;
ConsoleSetup::~ConsoleSetup() = default;

#endif

void printText(const QByteArray &text)
{
    if (std::fwrite(text.data(), text.size(), 1, stdout) != 1 || std::fflush(stdout) != 0)
        throw Refusal(Tr::tr("The output could not be written."));
}

void printJsonLines(const QByteArray &lines)
{
    if (std::ranges::all_of(lines, [](char byte) { return static_cast<quint8>(byte) < 0x7f; }))
        return printText(lines);
    QString escaped;
    for (const QChar character : QString::fromUtf8(lines)) {
        if (character != u'\n' && isControlCharacter(character))
            escaped += QString::asprintf("\\u%04x", character.unicode());
        else
            escaped += character;
    }
    printText(escaped.toUtf8());
}

void printResult(const QJsonObject &result)
{
    printJsonLines(compactJson(result) + '\n');
}

void printMessage(const QString &message)
{
    showStatus({});
    std::fprintf(stderr, "snake-game:  %s\n", qUtf8Printable(replaceControls(message)));
}

void showStatus(const QString &status)
{
    static bool hasStatus = false;
    if ((std::exchange(hasStatus, !status.isEmpty()) || hasStatus) && isatty(fileno(stderr)) != 0)
        std::fprintf(stderr, "\r\033[K%s", qUtf8Printable(status));
}
