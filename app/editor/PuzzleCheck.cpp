#include "app/editor/PuzzleCheck.h"

#include "app/platform/Background.h"
#include "app/platform/Futures.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"

void PuzzleCheck::check(const std::optional<Challenge> &challenge)
{
    const std::optional<Category> puzzle = challenge && challenge->headers.objective().isTurnBased
                                               ? shortenedToFit(challenge->category())
                                               : std::nullopt;
    m_par = challenge ? challenge->headers.par : std::nullopt;
    if (std::exchange(m_puzzle, puzzle) == puzzle)
        return;
    m_solution.reset();
    solveLatest();
}

QString PuzzleCheck::text() const
{
    if (!m_solution)
        return m_puzzle ? Tr::tr("Thinking…") : QString();
    const QString text = solutionText(*m_solution);
    return m_par && m_par < fewestMoves() ? text + u' ' + Tr::tr("Nobody can earn three stars.") : text;
}

std::optional<int> PuzzleCheck::fewestMoves() const
{
    if (!m_solution || m_solution->result != Solution::Result::Found)
        return {};
    return static_cast<int>(m_solution->moves.size());
}

void PuzzleCheck::solveLatest()
{
    if (!m_puzzle || std::exchange(m_isBusy, true))
        return;
    whenDone(inBackground(solvePuzzle, initialState({*m_puzzle})), this,
             [this, asked = *m_puzzle](const Solution &solution) {
                 m_isBusy = false;
                 if (m_puzzle != asked)
                     return solveLatest();
                 m_solution = solution;
                 emit answered();
             });
}
