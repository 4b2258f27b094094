#include "app/window/Narrator.h"

#include "view/style/Accessibility.h"
#include "view/style/TilePainter.h"

Narrator::Narrator(Session &session, QWidget &window) : m_session(session), m_window(window)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &Narrator::speak);
    const auto noteMove = [this] {
        if (!QAccessible::isActive() || !m_session.model().waitsForPlayer()
            || m_session.model().world().isChoosing())
            return;
        m_hasMoved = true;
        m_soon.start();
    };
    connect(&session, &Session::tickPlayed, this, noteMove);
    connect(&session.gameSignals(), &GameSignals::loaded, this, [this, noteMove] {
        if (m_session.puzzle().isActive())
            noteMove();
    });
    connect(&session.puzzle(), &Puzzle::changed, &m_soon, qOverload<>(&QTimer::start));
}

void Narrator::speak()
{
    const bool hasMoved = std::exchange(m_hasMoved, false);
    const GameModel &model = m_session.model();
    if (!model.game().canAdvance() || !QAccessible::isActive())
        return;
    const bool isPuzzle = m_session.puzzle().isActive();
    QStringList sentences{isPuzzle ? m_session.puzzle().message() : QString()};
    if (hasMoved && isPuzzle && model.world().ticks == 0) {
        const PanelContent content = m_session.content();
        sentences << content.title + u'.' << content.note
                  << spokenText(content.novelty.value_or(TileContent()));
        for (const TileContent &rule : content.rules)
            sentences += rule.text;
        sentences += spokenBoard(model.world());
    }
    if (hasMoved)
        sentences += spokenState(model.world());
    sentences.removeAll(QString());
    announce(&m_window, sentences.join(u' '));
}
