#pragma once

#include "app/modes/Mode.h"
#include "app/pages/BoardThumbnails.h"

/// One tile of the Games page. Its texts are in the current language.
struct GameChoice {
    TileContent tile;
    QString description;
    /// What it leads to: a game, or a command that opens a list or a window. Nothing if it is locked.
    std::variant<std::monostate, SharedMode, Command> target{};
    /// Of a level of the player's.
    QString file{};
    /// Of one of the game's own levels.
    const BuiltInLevel *builtIn = nullptr;

    SharedMode mode() const
    {
        const auto *mode = std::get_if<SharedMode>(&target);
        return mode ? *mode : nullptr;
    }
};

/// A tile is made only when it is asked for, since a level has to be read for it.
struct GameChoices {
    QString title;
    int count;
    std::function<GameChoice(int index)> at;
    /// The one to begin on.
    int first = 0;
};

struct ChoiceContext {
    ModeHost &host;
    const Mode &current;
    BoardThumbnails &thumbnails;
    QString levelsFolder;
};

/// The list that the command `list` opens.
GameChoices choicesOn(Command list, const ChoiceContext &context);
