#include "app/window/Sharing.h"

#include "app/platform/Background.h"
#include "app/platform/SharedFiles.h"
#include "model/base/Tr.h"
#include "model/rules/TrialTimes.h"
#include "model/text/Wording.h"
#include "view/pages/ResultPicture.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace {

ResultSummary verdictOn(const SharedGame &shared)
{
    const Game &game = shared.game;
    const WorldState &end = game.world();
    const bool isTimed = isTimeTrial(game.category()) && end.outcome == Outcome::Won;
    const std::optional<MedalScores> medals = medalScoresOf(game.category());
    const Medal medal = isTimed && game.category().isRanked() ? trialMedalFor(end.elapsed, end.rules)
                        : medals                              ? medals->medalFor(game.score())
                                                              : Medal::None;
    return {.headline = shared.player,
            .figure = formatResult(game),
            .detail = caption({endingText(game), formatDuration(game.category(), end.elapsed)}),
            .picture = medal == Medal::None ? Picture() : icon(medal)};
}

struct Coded {
    SharedGame shared;
    /// Empty if the game is too long for one.
    QString code{};
};

Coded coded(const Recording &recording)
{
    Coded result{recording.played()};
    result.shared.player = cleanText(result.shared.player, maxNameLength);
    try {
        result.code = shareCodeOf(result.shared);
    } catch (const Refusal &) {
        result.code.clear();
    }
    return result;
}

} // namespace

void Sharing::share(const Recording &recording, const Theme &theme)
{
    whenDone(inBackground(coded, recording), this, [this, theme](const Coded &result) {
        const Game &game = result.shared.game;
        const QString title = titleOf(game.category());
        const int streak = game.category().day.isValid() && !game.category().isRun()
                               ? m_profile.book().streak(m_play.session().localDate())
                               : 0;
        const QString facts = caption(
            {scoredText(result.shared.player, game), formatDuration(game.category(), game.world().elapsed),
             streak > 0 ? Tr::tr("Streak: %Ln day(s)", nullptr, streak) : QString()});
        QStringList lines{disableCodes(caption({Tr::tr("Snake"), title}) + u'\n' + facts)};
        if (!result.code.isEmpty())
            lines << Tr::tr("Paste this into Snake to race me:") << result.code;
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));

        // On X11 the clipboard ends with the program, so a game from elsewhere has to be in the history too.
        if (m_play.isWatching())
            m_profile.records().addFriendGame(toJson(result.shared));

        const QString path = m_profile.paths().pictures()
                             + QDateTime::currentDateTime().toString("'/snake-'yyyy-MM-dd-HHmmss'.png'");
        const QImage picture = resultPicture(game.world(), theme, title, verdictOn(result.shared),
                                             Tr::tr("Open this in Snake to race me"));
        const auto save = [path, picture, shared = result.shared](Storage &) {
            makeFolderFor(path);
            saveDocument(path, pictureHolding(picture, shared));
        };
        const QString copied =
            result.code.isEmpty()
                ? Tr::tr("This game is too long for a code, so send its picture.")
                : Tr::tr("Your challenge is copied. Send it to a friend, who pastes it into Snake.") + u' '
                      + Tr::tr("You can share it again from History.");
        whenDone(
            m_profile.storage().run(save), this,
            [this, copied, path] {
                emit message(copied + u' '
                             + Tr::tr("The picture is in %1.").arg(QDir::toNativeSeparators(path)));
            },
            [this, copied] { emit message(copied); });
    });
}

void Sharing::shareStored(const QUuid &id, const Theme &theme)
{
    m_play.loader().loadStored(id, [this, theme](const LoadedReplay &loaded) {
        share({loaded.timeline->game().replay(), loaded.player, loaded.date}, theme);
    });
}

void Sharing::paste()
{
    const QMimeData *pasted = QGuiApplication::clipboard()->mimeData();
    if (const QString file = pasted ? pasted->urls().value(0).toLocalFile() : QString(); !file.isEmpty())
        m_play.openFile(file);
    else
        m_play.openText(QGuiApplication::clipboard()->text());
}
