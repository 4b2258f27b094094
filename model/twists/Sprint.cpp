#include "model/rules/Twist.h"

namespace {

void beginSprint(const TickContext &context)
{
    constexpr Milliseconds minute = 60s;
    context.world.timeLimit = std::min(minute, context.world.timeLimit.value_or(minute));
}

} // namespace

constinit const Twist twistSprint{.key = "sprint",
                                  .rngStreamId = 8,
                                  .title = QT_TRANSLATE_NOOP("Snake", "Sprint"),
                                  .description =
                                      QT_TRANSLATE_NOOP("Snake", "Score as much as you can in 60 seconds."),
                                  .firstDailyDate = Twist::dailyAlways,
                                  .begin = beginSprint};
