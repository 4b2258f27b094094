#pragma once

#include <QJsonObject>

enum class ExitStatus { Done = 0, Refused = 1, WrongCall = 2 };

/// While it lives, a terminal on Windows takes the same bytes as any other.
class ConsoleSetup
{
public:
    ConsoleSetup();
    ~ConsoleSetup(); // NOLINT(performance-trivially-destructible): not on Windows.
    Q_DISABLE_COPY_MOVE(ConsoleSetup)

private:
#ifdef Q_OS_WIN
    unsigned m_formerPage;
#endif
};

/// To standard output. Throws Refusal if that cannot be written.
void printText(const QByteArray &text);
/// Like printText(), with an escape for each control character that JSON allows unescaped.
void printJsonLines(const QByteArray &lines);
/// One line of standard output. Throws Refusal if that cannot be written.
void printResult(const QJsonObject &result);
/// One line of standard error, under the program's name.
void printMessage(const QString &message);
/// Replaces the last line of standard error, if that is a terminal.
void showStatus(const QString &status);
