#pragma once

#include "model/rules/Setup.h"

/// The same for everyone. What a past day gives must never change.
Setup dailyChallenge(QDate day);
