#include "app/sound/Mixer.h"
#include "app/sound/Speaker.h"

#include <QLibrary>
#include <QTimer>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <mutex>

namespace {

void ignoreAlsaError(const char *, int, const char *, int, const char *, ...) {}

/// With no sound card, ALSA would print a screenful at every effect.
void hushAlsa()
{
    if (QSysInfo::kernelType() != "linux")
        return;
    using Setter = int (*)(decltype(&ignoreAlsaError));
    if (const QFunctionPointer setHandler = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
        reinterpret_cast<Setter>(setHandler)(ignoreAlsaError);
}

} // namespace

/// Nothing stays open between effects. So the idle program sleeps, and each effect finds the sound server
/// and the default output as they are now.
class SdlSpeaker : public QObject, public Speaker
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "snake-game.Speaker/2")
    Q_INTERFACES(Speaker)

public:
    SdlSpeaker()
    {
        hushAlsa();
        m_closer.setSingleShot(true);
        connect(&m_closer, &QTimer::timeout, this, &SdlSpeaker::closeWhenDone);
    }

    ~SdlSpeaker() override
    {
        close();
        // SDL frees what it keeps for a thread only if it started that thread itself.
        SDL_TLSCleanup();
    }

    bool open() override
    {
        if (isOpen())
            return true;
        close();
        SDL_AudioSpec format{};
        format.freq = sampleRate;
        format.format = AUDIO_F32SYS;
        format.channels = 1;
        format.samples = 1024;
        format.callback = &SdlSpeaker::feed;
        format.userdata = this;
        // SDL_InitSubSystem would share unguarded counts with the gamepads' thread.
        if (SDL_AudioInit(nullptr) == 0)
            m_device = SDL_OpenAudioDevice(nullptr, SDL_FALSE, &format, nullptr, 0);
        if (m_device == 0) {
            close();
            return false;
        }
        SDL_PauseAudioDevice(m_device, SDL_FALSE);
        m_closer.start(Mixer::tail);
        return true;
    }

    void play(const Samples &samples, float gain) override
    {
        const std::scoped_lock lock(m_mutex);
        m_mixer.add(samples, gain);
    }

private:
    /// Runs on SDL's thread.
    static void SDLCALL feed(void *self, Uint8 *bytes, int size)
    {
        auto *speaker = static_cast<SdlSpeaker *>(self);
        const std::scoped_lock lock(speaker->m_mutex);
        speaker->m_mixer.takeInto({reinterpret_cast<float *>(bytes), size / sizeof(float)});
    }

    /// A device that was unplugged, or whose server went away, counts as stopped.
    bool isOpen() const { return m_device != 0 && SDL_GetAudioDeviceStatus(m_device) != SDL_AUDIO_STOPPED; }

    Milliseconds remaining()
    {
        const std::scoped_lock lock(m_mutex);
        return m_mixer.remaining();
    }

    void closeWhenDone()
    {
        if (const Milliseconds left = remaining(); left > 0ms && isOpen())
            m_closer.start(std::max(left, Mixer::tail / 2));
        else
            close();
    }

    void close()
    {
        m_closer.stop();
        if (m_device != 0)
            SDL_CloseAudioDevice(std::exchange(m_device, 0));
        SDL_AudioQuit();
        m_mixer = {};
    }

    SDL_AudioDeviceID m_device = 0;
    std::mutex m_mutex;
    Mixer m_mixer;
    QTimer m_closer{this};
};

#include "SdlSpeaker.moc"
