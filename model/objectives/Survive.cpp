#include "model/base/Tr.h"
#include "model/text/Wording.h"

namespace {

void validateSurvive(const Category &category)
{
    excludeRules(category.rules.quota > 0 || category.level.hasExit(), "Goal: survive, Goal: 10, E");
    requireRule(category.rules.seconds > 0, "Goal: survive", "Time limit");
}

QString describeSurviveGoal(const Category &category)
{
    return Tr::tr("Stay alive for %1.").arg(clockText(std::chrono::seconds(category.rules.seconds)));
}

QString describeSurviveEnding(const Category &, Outcome outcome)
{
    return outcome == Outcome::Won ? Tr::tr("Survived") : QString();
}

} // namespace

constinit const Objective objectiveSurvive{.key = "survive",
                                           .title = QT_TRANSLATE_NOOP("Snake", "Survive"),
                                           .goalKeyword = "survive",
                                           .winsOnTimeout = true,
                                           .requiredRule = Objective::RequiredRule::TimeLimit,
                                           .validate = validateSurvive,
                                           .describeGoal = describeSurviveGoal,
                                           .describeEnding = describeSurviveEnding};
