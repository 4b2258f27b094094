#include "model/rules/BoardObject.h"
#include "model/rules/Twist.h"

#define SNAKE_TWIST_ROW(name) twist##name,
#define SNAKE_OBJECT_ROW(name) object##name,
#define SNAKE_OBJECTIVE_KEY(name) Keyed{ObjectiveId::name, objective##name.key},

std::span<const Twist> twists()
{
    static const std::array table{SNAKE_TWISTS(SNAKE_TWIST_ROW)};
    return table;
}

std::span<const BoardObject> boardObjects()
{
    static const std::array table{SNAKE_OBJECTS(SNAKE_OBJECT_ROW)};
    return table;
}

const ObjectiveKeys &objectiveKeys()
{
    static const ObjectiveKeys table{SNAKE_OBJECTIVES(SNAKE_OBJECTIVE_KEY)};
    return table;
}
