#pragma once

#include "app/cli/Console.h"
#include "app/play/Launch.h"

#include <span>

struct Call {
    QStringList files;
    Launch launch;
    qint64 games = 1;
    /// Where to write replays; empty for nowhere.
    QString folder{};
};

struct Subcommand {
    const char *key;
    /// What it is called with.
    enum class Takes { Nothing, Files, SetupOptions } takes;
    /// A source text: show it through Tr::tr().
    const char *description;
    /// May throw Refusal.
    ExitStatus (*run)(const Call &call);
};

std::span<const Subcommand> subcommands();
