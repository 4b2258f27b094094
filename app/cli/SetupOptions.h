#pragma once

#include "model/rules/Setup.h"

#include <QCommandLineParser>

// The options that set up a game. The readers throw Refusal.

/// The call is right, but a file that it names cannot be used.
class RefusedFile : public Refusal
{
public:
    using Refusal::Refusal;
};

QList<QCommandLineOption> setupOptions();
/// None if no set-up option is given. What they leave out is as in the default preset.
std::optional<Category> categoryOption(const QCommandLineParser &parser);
std::optional<Seed> seedOption(const QCommandLineParser &parser);
qint64 numberOption(const QCommandLineParser &parser, const QString &name, qint64 min, qint64 max);
