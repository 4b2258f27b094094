#pragma once

#include "model/rules/Setup.h"

/// What the command line asks of the window. None of it is saved.
struct Launch {
    std::optional<Category> category{};
    std::optional<Seed> seed{};
    QString language{};
    QString file{};
};
