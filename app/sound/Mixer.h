#pragma once

#include "app/sound/Samples.h"
#include "model/base/Time.h"

#include <algorithm>
#include <cmath>
#include <span>

/// What is still to be played, with overlapping effects added up.
class Mixer
{
public:
    /// Silence after the last effect, which pushes it through the buffers on the way to the ear.
    static constexpr Milliseconds tail = 200ms;

    /// It starts with the next sample taken.
    void add(const Samples &samples, float gain)
    {
        // While the device is stalled, effects would pile up into one bang.
        constexpr int maxStartingTogether = 3;
        if (m_startingTogether == maxStartingTogether)
            return;
        ++m_startingTogether;
        m_pending.resize(std::max<std::size_t>(m_pending.size(), samples.size() + sampleRate * tail / 1s));
        for (std::size_t index = 0; index < samples.size(); ++index)
            m_pending[index] += gain * samples[index];
    }

    void takeInto(std::span<float> output)
    {
        const auto end = m_pending.begin() + std::min(std::ssize(m_pending), std::ssize(output));
        // The curve rounds off a loud sum, which would otherwise clip.
        const auto filled = std::transform(m_pending.begin(), end, output.begin(),
                                           [](float level) { return std::tanh(level); });
        std::fill(filled, output.end(), 0.0F);
        m_pending.erase(m_pending.begin(), end);
        m_startingTogether = 0;
    }

    Milliseconds remaining() const { return std::ssize(m_pending) * 1000ms / sampleRate; }

private:
    Samples m_pending;
    int m_startingTogether = 0;
};
