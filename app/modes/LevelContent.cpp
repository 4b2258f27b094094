#include "app/modes/LevelContent.h"

#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "model/rules/BoardObject.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"
#include "view/editor/MarkPictures.h"

namespace {

/// Null for a twist.
const BoardObject *placedObject(const QString &key)
{
    const auto table = boardObjects();
    const BoardObject *object = rowWithKey(table, key);
    return object && !object->marks.empty() ? object : nullptr;
}

QString parText(const Category &category, int par)
{
    if (category.isTurnBased())
        return Tr::tr("Three stars for %Ln move(s)", nullptr, par);
    return category.rules.objective().winsOnTimeout
               ? Tr::tr("Three stars for %Ln point(s)", nullptr, par)
               : Tr::tr("Three stars within %1").arg(clockText(timeForStars(par, maxStars)));
}

/// The stars that a win would earn now, and how long they last.
TileContent starMeter(const Game &game, int par)
{
    const Category &category = game.category();
    const Milliseconds time = game.world().elapsed;
    const int stars = starsFor(category, par, {time, game.score()});
    TileContent meter{
        .text = parText(category, par), .picture = starsPicture(stars), .lead = starsText(stars, maxStars)};
    if (category.isTurnBased()) {
        meter.progress = stars < maxStars ? 0 : 1 - 1.0 * game.world().ticks / par;
        if (category.kind == Kind::Helped)
            meter.text = Tr::tr("With a hint it earns one star");
    } else if (category.rules.objective().winsOnTimeout) {
        meter.progress = 1.0 * game.score() / par;
    } else if (stars == 1) {
        meter.text = Tr::tr("One star for finishing");
    } else {
        const Milliseconds left = timeForStars(par, stars) - time;
        const int seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(left).count());
        meter.badge = clockText(std::chrono::seconds(seconds));
        meter.progress = 1.0 * left / timeForStars(par, stars);
        if (time > 0ms)
            meter.text = stars == maxStars ? Tr::tr("Three stars for %Ln more second(s)", nullptr, seconds)
                                           : Tr::tr("Two stars for %Ln more second(s)", nullptr, seconds);
    }
    return meter;
}

TileContent bestLine(const BuiltInLevel &level, const RecordBook &records)
{
    const Category category = level.category();
    const std::optional<Milliseconds> fastest = records.categories().value(keyOf(category)).fastestWin;
    return {.title = Tr::tr("Your best"),
            .text = fastest && category.hasFinishLine() ? finishText(category, *fastest) : QString(),
            .badge = starsText(records.stars(level), maxStars)};
}

} // namespace

void describeChallenge(const Challenge &challenge, const Game &game, PanelContent &content)
{
    const Category &category = game.category();
    if (!category.hasGoal())
        return;
    const std::optional<int> par = challenge.headers.par;
    content.record.reset();
    if (!content.summary) {
        content.meter = par ? std::optional(starMeter(game, *par)) : std::nullopt;
        return;
    }
    ResultSummary &summary = *content.summary;
    if (game.world().outcome != Outcome::Won) {
        summary = {.headline = Tr::tr("Game over"),
                   .figure = summary.figure,
                   .comparison = content.target,
                   .detail = summary.detail};
        content.findChoice(ChoiceId::PlayAgain)->text = Tr::tr("Try Again");
        return;
    }
    const Milliseconds time = game.world().elapsed;
    summary.headline = category.isTurnBased() ? Tr::tr("Solved!") : Tr::tr("Level cleared!");
    summary.comparison = category.resultUnit() == ResultUnit::Points
                             ? Tr::tr("%Ln point(s)", nullptr, game.score())
                             : finishText(category, time);
    if (!par && category.isTurnBased()) {
        summary.figure = QLocale().toString(game.world().ticks);
        summary.comparison = Tr::tr("move(s)", nullptr, game.world().ticks);
        summary.detail.clear();
    } else if (!par && category.hasFinishLine()) {
        summary.figure = std::exchange(summary.comparison, {});
    }
    if (!par)
        return;
    content.starCount = starsFor(category, *par, {time, game.score()});
    summary.figure = starsText(content.starCount, maxStars);
    summary.detail =
        category.kind == Kind::Helped ? Tr::tr("With a hint it earns one star") : parText(category, *par);
    summary.picture = icon("star");
}

void describeBuiltIn(const BuiltInLevel &level, const Game &game, const RecordBook &records,
                     PanelContent &content)
{
    describeChallenge(level, game, content);
    content.links.clear();
    if (records.stars(level) > 0 && (content.summary || game.world().ticks == 0))
        content.lines.insert(content.lines.begin(), bestLine(level, records));
    if (content.summary)
        return;
    if (level.introduces.isEmpty()) {
        if (game.world().ticks == 0 || game.category().isTurnBased())
            content.note = Tr::tr(level.idea);
        return;
    }
    const BoardObject *object = placedObject(level.introduces);
    const Twist *twist = object ? nullptr : &twists()[twistWithKey(level.introduces).value()];
    content.novelty = {.title = Tr::tr("New: %1").arg(Tr::tr(object ? object->title : twist->title)),
                       .text = Tr::tr(level.idea),
                       .picture = pictureOfMechanic(level.introduces, level.headers.look)};
    std::erase_if(content.rules,
                  [&](const TileContent &rule) { return twist && rule.picture == iconOf(*twist); });
    if (game.world().ticks == 0)
        content.note.clear();
}

void offerNext(PanelContent &content, const QString &text, std::function<void()> run)
{
    Choice &playAgain = *content.findChoice(ChoiceId::PlayAgain);
    playAgain.text = Tr::tr("Try Again");
    content.choices.insert(content.choices.begin(),
                           {ChoiceId::Next, text, std::move(run), std::exchange(playAgain.key, {})});
}

Picture pictureOfMechanic(const QString &key, const QString &look)
{
    const BoardObject *object = placedObject(key);
    return object ? pictureOfMark(Theme::load(look), object->marks.front())
                  : iconOf(twists()[twistWithKey(key).value()]);
}
