#include "model/base/Tr.h"
#include "model/expedition/Edition.h"
#include "model/expedition/RunTick.h"
#include "model/formats/Json.h"

namespace {

void validateExpedition(const Category &category)
{
    const Rules &rules = category.rules;
    if (rules.edition != currentEdition)
        throw Refusal(Tr::tr("This run was played with edition %1, which this version does not know.")
                          .arg(rules.edition));
    if (rules.rank < 1 || rules.rank > rankCount)
        refuseValue("rank");
    if (rules.starter >= std::ssize(getStarters()))
        refuseValue("starter");
    const Category expected = makeRunCategory(rules.tickMs, rules.rank, rules.starter);
    if (category.snakes != 1 || category.level != expected.level || rules != expected.rules)
        throw Refusal(Tr::tr("An expedition has its own rooms and rules. Only its speed can be changed."));
}

QString describeExpeditionEnding(const Category &, Outcome outcome)
{
    return outcome == Outcome::Won ? Tr::tr("Beat all three bosses") : QString();
}

} // namespace

constinit const Objective objectiveExpedition{.key = "expedition",
                                              .title = QT_TRANSLATE_NOOP("Snake", "Expedition"),
                                              .validate = validateExpedition,
                                              .begin = beginRun,
                                              .interceptInput = interceptRunInput,
                                              .tick = tickRun,
                                              .judge = judgeRun,
                                              .describeEnding = describeExpeditionEnding};
