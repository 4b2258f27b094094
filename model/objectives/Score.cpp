#include "model/base/Tr.h"
#include "model/rules/Objective.h"

constinit const Objective objectiveScore{
    .key = "score",
    .title = QT_TRANSLATE_NOOP("Snake", "Eat"),
    .versusDescription = QT_TRANSLATE_NOOP("Snake", "The last snake alive wins the round."),
    .versusTitle = QT_TRANSLATE_NOOP("Snake", "Last Snake")};
