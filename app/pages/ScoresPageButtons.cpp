// The buttons of a ScoresPage, and what they do.

#include "app/pages/ScoresPage.h"

#include "app/modes/DailyChallenge.h"
#include "app/modes/Expedition.h"
#include "app/modes/Solo.h"
#include "app/pages/CalendarView.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "view/pages/TileList.h"
#include "view/style/FlatButton.h"
#include "view/style/Text.h"

#include <QApplication>
#include <QInputDialog>
#include <QShortcut>

void ScoresPage::addButtons()
{
    const auto forGame = [this](const char *text, void (PlayController::*act)(const QUuid &)) {
        return addButton(text, [this, act] { std::invoke(act, m_play, QUuid(currentGame()->id)); });
    };
    m_afresh = addButton(QT_TRANSLATE_NOOP("Snake", "Start Afresh"),
                         [this] { m_profile.records().restartRanking(keyOf(m_category)); });
    m_undo = addButton(QT_TRANSLATE_NOOP("Snake", "Undo Fresh Start"),
                       [this] { m_profile.records().undoRestart(keyOf(m_category)); });
    m_dayScores = addButton(QT_TRANSLATE_NOOP("Snake", "Top Ten"), [this] {
        m_category = findBestDaily(m_profile.book(), m_calendar->day());
        showTab(Tab::TopTen);
    });
    m_playDay = addButton(QT_TRANSLATE_NOOP("Snake", "Play"), [this] {
        m_play.start(std::make_shared<DailyChallenge>(m_play.session(), m_calendar->day()));
    });
    m_playDay->setEmphasis(FlatButton::Emphasis::Main);
    m_undoDelete = addButton(QT_TRANSLATE_NOOP("Snake", "Undo Delete"), [this] {
        m_profile.records().undoDelete(m_deleted.back());
        m_deleted.pop_back();
        m_doubleClickDeadline = {};
        updateButtons();
    });
    m_delete = addButton(QT_TRANSLATE_NOOP("Snake", "Delete"), [this] { deleteCurrentGame(); });
    // A button forgets its own shortcut whenever its text is translated.
    for (const auto &[key, button] :
         {std::pair(QKeySequence::Delete, m_delete), {QKeySequence::Undo, m_undoDelete}})
        new QShortcut(key, button, button, &QPushButton::click);
    m_rename = addButton(QT_TRANSLATE_NOOP("Snake", "Rename…"), [this] { askForName(); });
    m_share =
        addButton(QT_TRANSLATE_NOOP("Snake", "Share"), [this] { emit shareRequested(currentGame()->id); });
    m_resume = forGame(QT_TRANSLATE_NOOP("Snake", "Resume"), &PlayController::reopen);
    m_race = forGame(QT_TRANSLATE_NOOP("Snake", "Race It"), &PlayController::race);
    m_watch = forGame(QT_TRANSLATE_NOOP("Snake", "Watch"), &PlayController::watch);
    m_watch->setEmphasis(FlatButton::Emphasis::Main);
    m_playFirst = addButton(QT_TRANSLATE_NOOP("Snake", "Play"), [this] { playCategory(); });
    m_playFirst->setEmphasis(FlatButton::Emphasis::Main);
}

void ScoresPage::updateButtons()
{
    const GameRow *game = currentGame();

    m_afresh->setVisible(m_tab == Tab::Progress && !m_ranking.top.empty());
    m_undo->setVisible((m_tab == Tab::TopTen || m_tab == Tab::Progress) && m_ranking.wasRestarted);
    m_delete->setVisible(findCurrentRow());
    m_undoDelete->setVisible(!m_deleted.empty() && (m_tab == Tab::TopTen || m_tab == Tab::History));
    m_rename->setVisible(game);
    m_resume->setVisible(game && game->outcome == Outcome::Playing && game->origin == Origin::Own);
    const Category *category = game ? m_profile.book().findCategory(game->category) : nullptr;
    m_race->setVisible(category && category->snakes == 1);
    m_share->setVisible(game);
    m_dayScores->setVisible(m_tab == Tab::Calendar && !m_profile.book().dailiesOn(m_calendar->day()).empty());
    m_playDay->setVisible(m_tab == Tab::Calendar);
    m_playDay->setEnabled(m_calendar->day() <= m_play.session().today());
    m_playFirst->setVisible(m_empty->isVisibleTo(this));
    m_watch->setVisible((m_tab == Tab::TopTen || m_tab == Tab::History) && !m_empty->isVisibleTo(this));
    m_watch->setEnabled(game);
}

void ScoresPage::playCategory()
{
    Session &session = m_play.session();
    const Difficulty *difficulty = difficultyOf(m_category.rules);
    if (m_category.isRun()) {
        if (difficulty && !m_category.day.isValid())
            difficultyOptions(m_profile.settings()).list[difficulty - difficulties().data()].choose();
        return m_play.start(Expedition::create(session, m_category));
    }
    if (m_category.day == session.today())
        return m_play.start(std::make_shared<DailyChallenge>(session));
    if (m_category.day.isValid())
        return m_play.start(std::make_shared<DailyChallenge>(session, m_category.day));
    if (m_category == session.mode().category())
        return m_play.playAgain();
    if (difficulty)
        difficultyOptions(m_profile.settings()).list[difficulty - difficulties().data()].choose();
    m_profile.settings().twists.set(m_category.rules.twists);
    const Preset *preset = presetOf(m_category);
    m_play.start(std::make_shared<Solo>(
        session, preset ? Solo::Ground{preset}
                        : Solo::Ground{.level = m_category.level, .food = m_category.rules.food}));
}

void ScoresPage::deleteCurrentGame()
{
    if (!m_doubleClickDeadline.hasExpired())
        return;
    m_doubleClickDeadline.setRemainingTime(QApplication::doubleClickInterval());
    whenDone(m_profile.records().deleteGame(*findCurrentRow()), this, [this](const DeletedGame &deleted) {
        if (!deleted.category.isEmpty())
            m_deleted.push_back(deleted);
        updateButtons();
    });
}

void ScoresPage::askForName()
{
    auto *dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("High Scores"));
    dialog->setLabelText(Tr::tr("Who played this game?"));
    dialog->setTextValue(currentGame()->player);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, id = currentGame()->id](const QString &name) {
                m_profile.records().rename(id, cleanText(name, maxNameLength));
            });
    dialog->resize(dialog->fontMetrics().height() * 24, 0);
    dialog->open();
}
