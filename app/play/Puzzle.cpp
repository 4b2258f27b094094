#include "app/play/Puzzle.h"

#include "app/platform/Background.h"
#include "app/platform/Futures.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"

void Puzzle::noteRefusal(Crash cause)
{
    m_refusal = cause;
    emit changed();
}

void Puzzle::reset()
{
    m_restarted.clear();
    m_undone.clear();
    forgetAdvice();
}

void Puzzle::undo()
{
    if (!canUndo())
        return;
    if (m_model.world().ticks == 0)
        return undoRestart();
    m_undone.push_back(m_model.game().replay().inputs.front().back().direction);
    // A hint that counts the moves to undo lasts until they are undone.
    const std::optional<Hint> hint = m_hint;
    forgetAdvice();
    if (hint && hint->undos > 0)
        m_hint = {hint->result, hint->undos - 1, hint->move};
    m_model.rewindTo(m_model.world().ticks - 1);
    emit rewritten();
    emit changed();
}

void Puzzle::restart()
{
    if (m_model.world().ticks == 0)
        return;
    m_restarted.push_back(m_model.game());
    replaceGame(Game(m_model.game().setup()));
}

void Puzzle::undoRestart()
{
    Game game = std::move(m_restarted.back());
    m_restarted.pop_back();
    if (m_model.game().category().kind == Kind::Helped)
        game.setKind(Kind::Helped);
    replaceGame(std::move(game));
}

void Puzzle::replaceGame(Game game)
{
    m_undone.clear();
    forgetAdvice();
    m_model.load(std::move(game), m_model.ghost() ? m_model.ghost()->timeline() : nullptr);
    emit rewritten();
    emit changed();
}

void Puzzle::redo()
{
    if (canRedo())
        m_model.steer(m_undone.back());
}

void Puzzle::askForHint()
{
    if (!isActive() || m_isThinking)
        return;
    forgetAdvice();
    m_isThinking = true;
    emit changed();
    whenDone(inBackground(hintFor, m_model.game()), this, [this, request = m_request](const Hint &hint) {
        if (request != m_request)
            return;
        m_isThinking = false;
        m_hint = hint;
        if (hint.result == Solution::Result::Found && m_model.game().category().isRanked()) {
            m_model.setKind(Kind::Helped);
            emit rewritten();
        }
        emit changed();
    });
}

QString Puzzle::message() const
{
    if (m_isThinking)
        return Tr::tr("Thinking…");
    const WorldState &world = m_model.world();
    const bool canMove = std::ranges::any_of(allDirections, [&](Direction move) {
        return world.allows(0, move) && planMove(world, move).advances();
    });
    if (m_refusal != Crash::None && canMove)
        return m_refusal == Crash::Self ? Tr::tr("Your own body is in the way.")
                                        : Tr::tr("That way is blocked.");
    if (m_hint && m_hint->result != Solution::Result::Found)
        return solutionText({m_hint->result});
    if (m_hint)
        return m_hint->undos > 0
                   ? Tr::tr("There is no solution from here. Undo %Ln move(s).", nullptr, m_hint->undos)
                   : Tr::tr("Next move: %1").arg(titleOf(m_hint->move));
    return canMove ? QString() : Tr::tr("Stuck! Undo, and try another way.");
}

void Puzzle::describe(PanelContent &content, ModeHost &host)
{
    const int moveCount = m_model.world().ticks;
    content.stage = PanelContent::Stage::Playing;
    content.score = moveCount;
    //: Beside the number, which is not part of it.
    content.target = Tr::tr("move(s)", nullptr, moveCount);
    // There is always a line, so that the panel does not jump.
    content.hint = message();
    if (content.hint.isEmpty())
        content.hint = moveCount == 0 ? Tr::tr("Each key press is one move")
                                      : Tr::tr("Go backwards to undo. A hint costs stars.");
    if (m_hint && m_hint->result == Solution::Result::Found && m_hint->undos == 0)
        content.wayOut = {planMove(m_model.world(), m_hint->move).target};
    content.record.reset();
    content.choices = {{ChoiceId::Undo, Tr::tr("Undo"), [this] { undo(); }, "⌫", canUndo()},
                       {ChoiceId::Hint, Tr::tr("Hint"), [this] { askForHint(); }, nameOf(hintKey)},
                       {ChoiceId::Redo, Tr::tr("Redo"), [this] { redo(); }, {}, canRedo()},
                       host.makeChoice(ChoiceId::PlayAgain, Tr::tr("Restart"), Command::PlayAgain),
                       host.makeChoice(ChoiceId::Leave, Tr::tr("Games"), Command::NewGame)};
}

void Puzzle::noteMove()
{
    if (!m_model.game().category().isTurnBased())
        return;
    if (!m_undone.empty() && m_undone.back() == m_model.game().replay().inputs.front().back().direction)
        m_undone.pop_back();
    else
        m_undone.clear();
    forgetAdvice();
}

void Puzzle::forgetAdvice()
{
    ++m_request;
    m_hint.reset();
    m_isThinking = false;
    m_refusal = Crash::None;
}
