#pragma once

#include <QString>

struct Salvaged {
    int whole = 0;
    /// Gone, or left with a score but no replay.
    int lost = 0;
};

/// Writes all that can be read of a damaged database into a new one. Throws Refusal.
Salvaged salvage(const QString &damagedPath, const QString &newPath);
