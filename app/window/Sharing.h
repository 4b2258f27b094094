#pragma once

#include "app/play/PlayController.h"
#include "view/style/Theme.h"

/// Sends games to friends by the clipboard and a picture, and takes theirs from the clipboard.
class Sharing : public QObject
{
    Q_OBJECT

public:
    Sharing(Profile &profile, PlayController &play) : m_profile(profile), m_play(play) {}

    /// Copies a few lines with the game's code, and saves a picture that opens as the game too.
    void share(const Recording &recording, const Theme &theme);
    void shareStored(const QUuid &id, const Theme &theme);
    void paste();

signals:
    void message(const QString &text);

private:
    Profile &m_profile;
    PlayController &m_play;
};
