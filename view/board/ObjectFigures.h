#pragma once

#include "view/board/Figures.h"

#include <span>

/// The art of an object on the board, or of what a twist adds to a snake or to food.
struct ObjectFigure {
    const char *key;
    void (*draw)(QPainter &painter, const Theme &theme, const Prop &prop);
    /// Picks one of a few looks, as each is drawn once and then copied. Null if there is only one.
    int (*phaseOf)(const Item &item, int ticks) = nullptr;
    double scale = 1;
};

/// By the sprite keys of boardObjects().
std::span<const ObjectFigure> objectFigures();
std::span<const ObjectFigure> twistFigures();
std::span<const ObjectFigure> creatureFigures();
std::span<const ObjectFigure> bossFigures();
std::span<const ObjectFigure> runFigures();
