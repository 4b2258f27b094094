#include "model/base/Tr.h"
#include "model/rules/Twist.h"

namespace {

void validatePuzzle(const Category &category)
{
    const Rules &rules = category.rules;
    requireRule(category.snakes == 1 && rules.seconds == 0 && !rules.speedUp, "puzzle",
                "moves: 1, seconds: 0, speedUp: false");
    for (const Twist *twist : twistsOf(rules)) {
        if (!twist->isDeterministic)
            throw Refusal(Tr::tr("A puzzle cannot have the twist “%1”.").arg(Tr::tr(twist->title)));
    }
}

} // namespace

constinit const Objective objectivePuzzle{.key = "puzzle",
                                          .title = QT_TRANSLATE_NOOP("Snake", "Puzzle"),
                                          .placesFood = false,
                                          .isTurnBased = true,
                                          .validate = validatePuzzle};
