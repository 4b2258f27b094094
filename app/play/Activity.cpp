#include "app/play/Activity.h"

namespace {

/// At most one sound of each class is played in a tick: the highest in Effect.
struct TickSounds {
    /// From Effect::Eat on. These go with a change of the score or a crash.
    std::optional<Effect> main;
    std::optional<Effect> accent;
};

TickSounds selectSounds(const GameEvents &events)
{
    TickSounds sounds;
    const auto offer = [&](Effect effect) {
        std::optional<Effect> &chosen = effect < Effect::Eat ? sounds.accent : sounds.main;
        chosen = std::max(effect, chosen.value_or(effect));
    };
    if (containsEvent<FoodEaten>(events))
        offer(Effect::Eat);
    if (containsEvent<SnakeCrashed>(events))
        offer(Effect::Crash);
    for (const SoundTriggered &triggered : selectEvents<SoundTriggered>(events))
        offer(triggered.sound);
    return sounds;
}

} // namespace

Activity::Activity()
{
    connect(&m_model, &GameModel::loaded, this, &Activity::onLoaded);
    connect(&m_model, &GameModel::moved, this, &Activity::onMoved);
    connect(&m_model, &GameModel::skippedAhead, this, [this] {
        emit m_relay.skippedAhead();
        updateReachedMedal();
        applyTicks();
        notifyChange();
    });
    connect(&m_model, &GameModel::phaseChanged, this, [this](GameModel::Phase phase) {
        emit m_relay.phaseChanged(phase);
        applyPhase();
        notifyChange();
    });
    connect(&m_model, &GameModel::intentChanged, this, [this] {
        emit m_relay.intentChanged();
        // The panel shows who is ready.
        if (m_model.phase() == GameModel::Phase::Ready && m_model.world().snakeCount() > 1)
            notifyChange();
    });
    connect(&m_model, &GameModel::countdownChanged, this, [this](int stepsLeft) {
        notifyChange();
        emit soundRequested(stepsLeft > 0 ? Effect::Count : Effect::Go);
    });
}

void Activity::notifyChange()
{
    if (!m_areChangesSuspended)
        emit changed();
}

void Activity::onLoaded()
{
    const Game &game = m_model.game();
    if (m_medalCategory != game.category())
        m_medals = medalScoresOf(m_medalCategory.emplace(game.category()));
    m_reachedMedal = m_medals ? m_medals->medalFor(game.score()) : Medal::None;
    emit m_relay.loaded();
}

void Activity::updateReachedMedal()
{
    if (const Medal medal = m_medals ? m_medals->medalFor(m_model.game().score()) : Medal::None;
        medal > m_reachedMedal && m_model.game().category().isRanked())
        emit medalReached(m_reachedMedal = medal);
}

void Activity::onMoved(const GameEvents &events)
{
    emit m_relay.moved(events);
    updateReachedMedal();
    const bool changesEveryTick = applyTicks();

    const TickSounds sounds = selectSounds(events);
    const bool hasClockChanged = m_model.world().elapsed % 1s < m_model.world().tickDuration;
    const bool hasGhostScored = m_model.ghost() && selectSounds(m_model.ghost()->events()).main;
    if (changesEveryTick || sounds.main || hasClockChanged || hasGhostScored)
        notifyChange();

    for (const std::optional<Effect> sound : {sounds.main, sounds.accent}) {
        if (sound)
            emit soundRequested(*sound);
    }
    emit tickPlayed();
}
