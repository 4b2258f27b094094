#pragma once

#include "app/levels/Catalogue.h"
#include "app/modes/Mode.h"

extern const ModeType modeTypeBuiltInPuzzle;

/// One of the game's own puzzles. Undo and hints belong to Puzzle, in any mode.
class BuiltInPuzzle : public Mode
{
public:
    /// `puzzle` is one of puzzles().
    BuiltInPuzzle(ModeHost &host, const BuiltInLevel &puzzle)
        : Mode(host, modeTypeBuiltInPuzzle), m_puzzle(puzzle)
    {
    }
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);

    ModeInfo info() const override;
    /// Once it is solved, that is the next one.
    QJsonObject save() const override;
    Game createGame() override;
    void finishGame(const Game &game, GameResult &) override
    {
        m_isSolved = game.world().outcome == Outcome::Won;
    }
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override { return m_puzzle.category(); }

private:
    /// Null after the last.
    const BuiltInLevel *nextPuzzle() const
    {
        return &m_puzzle == &puzzles().back() ? nullptr : std::next(&m_puzzle);
    }

    const BuiltInLevel &m_puzzle;
    bool m_isSolved = false;
};
