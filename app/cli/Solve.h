#pragma once

#include "app/cli/Subcommands.h"

/// The `solve` subcommand. Throws Refusal.
ExitStatus solveGames(const Call &call);
