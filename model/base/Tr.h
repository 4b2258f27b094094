#pragma once

#include <QCoreApplication>

/// One translation context for the whole game, so that a text used twice is translated once.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Snake)
};
