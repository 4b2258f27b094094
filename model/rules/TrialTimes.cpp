#include "model/rules/TrialTimes.h"

bool isTimeTrial(const Category &category)
{
    const Rules &rules = category.rules;
    return std::ranges::count(trialGoals, rules.quota) > 0 && category.snakes == 1
           && category.level == Category().level
           && rules
                  == Rules{.wrap = rules.wrap,
                           .tickMs = rules.tickMs,
                           .speedUp = rules.speedUp,
                           .quota = rules.quota};
}

Milliseconds trialTimeFor(Medal medal, const Rules &rules)
{
    if (medal < Medal::Silver)
        return Milliseconds::max();
    // The mean distance between two cells, and more for the detours that a growing snake has to make.
    const double distance = rules.wrap ? 10 : 13.3;
    std::chrono::duration<double> time{};
    for (int score = 0; score < rules.quota; ++score)
        time += rules.tickDuration(score) * (distance + 0.06 * score + 0.0003 * score * score);
    return std::chrono::ceil<std::chrono::seconds>(time * (medal == Medal::Gold ? 1.1 : 1.35));
}

Medal trialMedalFor(std::optional<Milliseconds> time, const Rules &rules)
{
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze}) {
        if (time && *time <= trialTimeFor(medal, rules))
            return medal;
    }
    return Medal::None;
}
