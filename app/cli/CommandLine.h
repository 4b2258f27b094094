#pragma once

#include "app/cli/Subcommands.h"

#include <QCommandLineParser>

class CommandLine
{
public:
    explicit CommandLine(const QStringList &arguments);

    /// Empty if none is asked for.
    QString language() const { return m_parser.value("language"); }
    /// None unless this is a right call for the window.
    std::optional<Launch> windowLaunch() const;
    /// Does whatever needs no window, which includes explaining a wrong call.
    ExitStatus run() const;

private:
    const Subcommand *subcommand() const;
    /// Throws Refusal for a wrong call.
    Call checkedCall() const;

    QCommandLineParser m_parser;
    bool m_isWellFormed;
};
