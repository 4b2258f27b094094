#include "app/sound/Effects.h"
#include "app/sound/Mixer.h"
#include "app/sound/Tune.h"
#include "tests/support/TestRegistry.h"

#include <QSet>
#include <QTest>

namespace {

constexpr int mealsInTune = 32;

/// By the rises through zero in 20 to 50 ms, where one note sounds alone.
double pitchOf(const Samples &samples)
{
    std::vector<int> rises;
    for (int index = sampleRate / 50; index < sampleRate / 20; ++index) {
        if (samples[index - 1] < 0 && samples[index] >= 0)
            rises.push_back(index);
    }
    return (std::ssize(rises) - 1.0) * sampleRate / (rises.back() - rises.front());
}

Samples taken(Mixer &mixer, std::size_t count)
{
    Samples samples(count, 1);
    mixer.takeInto(samples);
    return samples;
}

} // namespace

class EffectsTest : public QObject
{
    Q_OBJECT

private slots:
    void effectsAreShortAndNeitherClickNorClip()
    {
        std::vector<Samples> all;
        for (int effect = 0; effect <= static_cast<int>(Effect::Win); ++effect)
            all.push_back(synthesize(static_cast<Effect>(effect)));
        for (int meal = -1; meal <= mealsInTune; ++meal)
            all.push_back(synthesize(Effect::Eat, meal));
        for (const Samples &samples : all) {
            const auto [low, high] = std::ranges::minmax(samples);
            QCOMPARE_LT(std::ssize(samples), sampleRate * 3 / 2);
            QCOMPARE_GT(high, 0.15F);
            QCOMPARE_LT(std::max(high, -low), 1.0F);
            QCOMPARE_LT(std::abs(samples.front()) + std::abs(samples.back()), 1e-4F);
            QVERIFY(
                std::ranges::adjacent_find(samples, [](float a, float b) { return std::abs(a - b) > 0.25F; })
                == samples.end());
        }
    }

    void mealsClimbAPentatonicScaleAndResolve()
    {
        const QSet<int> scale{0, 2, 4, 7, 9};
        const QSet<int> homeChord{0, 4, 7};
        int former = 0;
        for (int meal = 1; meal <= 3 * mealsInTune; ++meal) {
            const double pitch = pitchOf(synthesize(Effect::Eat, meal));
            QVERIFY(pitch > 300 && pitch < 1100);
            const auto aboveMiddleC = static_cast<int>(std::lround(12 * std::log2(pitch / 261.63)));
            const int beat = (meal - 1) % 8;
            QCOMPARE(Tune::endsPhrase(meal), beat == 7);
            QVERIFY((beat == 7 ? homeChord : scale).contains(aboveMiddleC % 12));
            if (beat >= 1 && beat <= 5)
                QCOMPARE_GT(aboveMiddleC, former);
            former = aboveMiddleC;
        }
    }

    void overlappingEffectsAreAddedUp()
    {
        Mixer mixer;
        mixer.add(Samples(4, 0.02F), 1);
        taken(mixer, 2);
        mixer.add(Samples(3, 0.02F), 0.5);
        QVERIFY(std::ranges::equal(taken(mixer, 4), Samples{0.03F, 0.03F, 0.01F, 0},
                                   [](float a, float b) { return std::abs(a - b) < 1e-4F; }));
        QVERIFY(mixer.remaining() > 0ms);
        QCOMPARE(taken(mixer, sampleRate), Samples(sampleRate, 0));
        QVERIFY(mixer.remaining() == 0ms);
    }

    void effectsDoNotPileUpWhileTheDeviceIsStalled()
    {
        Mixer mixer;
        for (int count = 0; count < 100; ++count)
            mixer.add({0.1F, 0.9F}, 1);
        const Samples samples = taken(mixer, 2);
        QCOMPARE_LT(samples[0], 0.31F);
        QCOMPARE_LT(samples[1], 1.0F);
    }
};

REGISTER_TEST(EffectsTest, QCoreApplication)
#include "EffectsTest.moc"
