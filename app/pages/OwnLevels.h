#pragma once

#include "app/pages/GameChoices.h"
#include "app/records/Profile.h"

class QPushButton;

/// What the Games page offers for a level besides playing it: a remix of one of the game's own, and a menu to
/// look after one of the player's.
class OwnLevels : public QObject
{
    Q_OBJECT

public:
    explicit OwnLevels(Profile &profile);

    /// Gives the button the text that suits the choice, or hides it.
    static void label(QPushButton &button, const GameChoice &choice);
    /// What a press of that button does.
    void offer(QPushButton &button, const GameChoice &choice);

    /// Keeps a copy in My Levels, and asks for the editor.
    void remix(const BuiltInLevel &original);

signals:
    /// The files in the levels folder are no longer the same.
    void changed();
    void editRequested(const QString &path);
    /// For the page's status line.
    void noted(const QString &message);

private:
    void askToRename(QWidget *window, const QString &path, const QString &title);
    void askToDelete(QWidget *window, const QString &path, const QString &title);
    void copyAsCode(const QString &path);
    /// Runs `job` in the background, where a stuck trash cannot hold up saving games, and reports a Refusal.
    void change(const std::function<void()> &job);

    Profile &m_profile;
};
