#include "model/base/Tr.h"
#include "model/rules/Objective.h"

constinit const Objective objectiveCollect{.key = "collect",
                                           .title = QT_TRANSLATE_NOOP("Snake", "Collect"),
                                           .goalKeyword = "all",
                                           .placesFood = false};
