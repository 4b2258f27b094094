#pragma once

#include <cstdint>

/// What a menu item, a button or a tile asks the window to do. Each has one QAction, in Menus.
enum class Command : std::uint8_t {
    NewGame,
    PlayAgain,
    RaceBest,
    Pause,
    Continue,
    Undo,
    Redo,
    Hint,
    ReadBoard,
    Autopilot,
    FastForward,
    WatchReplay,
    Open,
    SaveReplay,
    Share,
    Paste,
    BackUp,
    Restore,
    HighScores,
    LevelEditor,
    Quit,
    Look,
    FullScreen,
    Preferences,
    HowToPlay,
    About,
    // These are in no menu.
    Calendar,
    Expedition,
    Map,
    Versus,
    Puzzles,
    Classics,
    TimeTrials,
    OwnLevels,
    CustomRules,
    SkipToEnd
};
