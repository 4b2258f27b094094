#pragma once

#include "view/style/TileContent.h"

#include <QStringList>

#include <vector>

// What the window says around the board, in the current language. It needs no widget.

inline constexpr int maxNameLength = 40;

enum class ChoiceId : std::uint8_t {
    Pause,
    Resume,
    PlayAgain,
    /// The way on after a win.
    Next,
    Skip,
    Undo,
    Redo,
    Hint,
    Watch,
    Share,
    Race,
    TakeOver,
    SlowFinish,
    AllGames,
    Editor,
    /// Any other button that opens a page or changes the window.
    Navigate,
    /// The last button, which leads away from the game. A mode can put its own page there.
    Leave
};

struct Choice {
    ChoiceId id;
    QString text;
    std::function<void()> run;
    /// The name of a key that does the same.
    QString key{};
    bool isEnabled = true;
};

/// A way to another game.
struct Link {
    TileContent tile;
    std::function<void()> run;
};

/// Whose result it is.
struct Signature {
    QString name;
    /// Empty until the game is stored.
    QString rank;
    std::function<void(const QString &name)> rename;
};

/// How a game ended.
struct ResultSummary {
    QString headline;
    QString figure{};
    /// Against the former best.
    QString comparison{};
    QString detail{};
    Picture picture{};
    std::optional<Signature> signature{};
    bool praises = false;
};

/// A moment of a lost game that is worth playing again.
struct Advice {
    std::optional<TileContent> reason;
    Choice retry;
};

/// One snake in versus.
struct RosterEntry {
    QString name;
    QString figure;
    QString detail{};
    bool isOut = false;
    int snake = 0;
};

/// Where a run stands.
struct RunStatus {
    int roomIndex = 0;
    int hearts = 0;
    int maxHearts = 0;
    int freeCrashCount = 0;
    int length = 0;
    /// What is left to do in the room; none once the run has ended.
    std::optional<TileContent> aim{};

    bool operator==(const RunStatus &) const = default;
};

/// One card of a run's choice.
struct OfferContent {
    QString title{};
    /// Its family, or its world.
    QString label{};
    QString text{};
    QString gain{};
    /// What the family's bonus does.
    QString bonus{};
    QString price{};
    Picture picture{};
    /// How long the picture's frames take.
    Milliseconds motionTime{};
    bool isAvailable = true;

    bool operator==(const OfferContent &) const = default;
};

/// The choice that a run awaits.
struct OfferSheet {
    /// Tells one choice from the next.
    int tick = 0;
    QString title{};
    QString subtitle{};
    std::vector<OfferContent> offers{};
    /// The perks that the snake has.
    QString build{};
    QString takeText{};
    /// Empty if the choice cannot be skipped.
    QString skipText{};
    /// Null while the choice is a replay's or a pilot's.
    std::function<void(int option)> choose{};
    std::optional<int> recordedOption{};
};

struct PanelContent {
    enum class Stage { Ready, Countdown, Playing, Paused, Result, Replay, Invitation };

    Stage stage = Stage::Ready;
    /// Such as "Classic • Hard". Its first part is the heading.
    QString title{};
    /// None where there is no one score.
    std::optional<int> score{};
    /// In place of the score, such as a time.
    QString figure{};
    /// What the score is measured against.
    QString target{};
    /// What the player should do or know now.
    QString hint{};
    /// The clock, and whatever else changes in play.
    QString note{};
    bool offersDifficulty = false;
    /// The best score or the stars, and the way to the next medal.
    std::optional<TileContent> record{};
    /// Short facts: splits, a streak, new trophies.
    std::vector<TileContent> lines{};
    /// The stars that a win would earn now.
    std::optional<TileContent> meter{};
    /// What a level has that those before it had not.
    std::optional<TileContent> novelty{};
    /// How to win. The note repeats it where `rules` has no room.
    QString goal{};
    /// The goal and the twists.
    std::vector<TileContent> rules{};
    std::vector<RosterEntry> roster{};
    std::optional<ResultSummary> summary{};
    std::optional<Advice> advice{};
    /// Cells to mark on the board: a ring on the first, and dots on the rest.
    std::vector<QPoint> wayOut{};
    std::vector<Link> links{};
    /// At a pause and a result, the first is the main one.
    std::vector<Choice> choices{};

    /// The stars that a win has earned.
    int starCount = 0;
    /// The score that the board marks; 0 for none.
    int bestToBeat = 0;
    std::optional<RunStatus> run{};
    std::optional<OfferSheet> offers{};
    /// Enter makes the first choice, though the game is running.
    bool confirmsInPlay = false;

    /// Null if there is no choice with `id`.
    Choice *findChoice(ChoiceId id)
    {
        const auto choice = std::ranges::find(choices, id, &Choice::id);
        return choice == choices.end() ? nullptr : &*choice;
    }
    /// Replaces the choice with the same id, if there is one.
    void replaceChoice(const Choice &choice)
    {
        std::ranges::replace(choices, choice.id, choice, &Choice::id);
    }
    void removeChoices(std::initializer_list<ChoiceId> ids)
    {
        std::erase_if(choices, [ids](const Choice &choice) { return std::ranges::contains(ids, choice.id); });
    }

    bool hasMainChoice() const
    {
        return stage == Stage::Paused || stage == Stage::Result || stage == Stage::Invitation;
    }
};
