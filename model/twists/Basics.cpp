#include "model/base/Tr.h"
#include "model/rules/BoardObject.h"

// Board stores these two in lists of their own. Their rows serve level files, the editor and the view.

constinit const BoardObject objectFood{.type = ItemType::Food,
                                       .key = "food",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Food"),
                                       .marks = "*",
                                       .sound = Effect::Eat,
                                       .holdsFood = true};

constinit const BoardObject objectPortal{.type = ItemType::Portal,
                                         .key = "portal",
                                         .title = QT_TRANSLATE_NOOP("Snake", "Portal"),
                                         .marks = "123456789"};
