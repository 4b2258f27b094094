#include "model/replay/Timeline.h"

Timeline::Timeline(Replay replay, const Game::Progress &progress) : m_game(replay.setup)
{
    // A seek plays on from a keyframe, so keyframes are spaced by the time that playing takes.
    constexpr int maxBytesPerCell = 64;
    constexpr int keyframeBudgetBytes = 64 << 20;
    const QSize size = m_game.world().board.size();
    const int maxKeyframes =
        std::min(200, keyframeBudgetBytes / (maxBytesPerCell * size.width() * size.height()));
    const int ticks = replay.ticks();
    Clock::duration spacing = 1ms;
    Instant lastKeyframeTime = Clock::now();
    m_keyframes.push_back(m_game);
    const auto addMarks = [this](const GameEvents &events) {
        for (const GameEvent &event : events) {
            const bool isCrash =
                std::holds_alternative<SnakeCrashed>(event) || std::holds_alternative<SnakeHurt>(event);
            if (isCrash || std::holds_alternative<FoodEaten>(event)
                || std::holds_alternative<CoilClosed>(event))
                m_marks.push_back({m_game.world().ticks, isCrash});
        }
    };
    for (int tick = 0; tick < ticks;) {
        tick = std::min(ticks, tick + Game::ticksPerProgress);
        m_game.playRecording(replay, tick, addMarks);
        if (progress)
            progress(static_cast<double>(tick) / ticks);
        if (Clock::now() - lastKeyframeTime < spacing)
            continue;
        m_keyframes.push_back(m_game);
        if (std::ssize(m_keyframes) > maxKeyframes) {
            m_keyframes =
                m_keyframes | std::views::stride(2) | std::views::as_rvalue | std::ranges::to<std::vector>();
            spacing *= 2;
        }
        lastKeyframeTime = Clock::now();
    }
    m_game.m_replay = std::move(replay);
}

template <typename Key, typename Projection>
Game Timeline::advancedTo(Key goal, Projection keyOf) const
{
    Game game = *(std::ranges::upper_bound(m_keyframes.begin() + 1, m_keyframes.end(), goal, {}, keyOf) - 1);
    while (game.world().ticks < ticks() && keyOf(game) < goal)
        game.playRecording(m_game.replay(), game.world().ticks + 1, [](const GameEvents &) {});
    return game;
}

Game Timeline::gameAt(int tick) const
{
    Game game = advancedTo(tick, [](const Game &at) { return at.world().ticks; });
    game.m_replay = m_game.replay().upTo(game.world().ticks);
    return game;
}

int Timeline::tickAt(Milliseconds time) const
{
    const Game game = advancedTo(time, [](const Game &at) { return at.world().elapsed; });
    return std::max(0, game.world().ticks - (game.world().elapsed > time ? 1 : 0));
}
