#pragma once

#include "app/audio/mixer.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>

#include <functional>

class QAudioSink;
class QIODevice;

namespace fuseyard::audio {

/// Feeds a mixer's samples to the system's default output, and follows when another device becomes the default.
class AudioDevice final : public QObject {
public:
    /// `onStarted` is called each time that a device begins to take samples. The mixer must outlive this object.
    AudioDevice(Mixer& mixer, std::function<void()> onStarted);
    ~AudioDevice() override;

    void open();
    void close();
    /// Returns whether a device is taking samples.
    bool isPlaying() const { return !m_output.isNull(); }
    /// Returns the id of the device in use, or an empty one if there is none.
    const QByteArray& id() const { return m_id; }

private:
    void switchToDefault();
    void release();
    void writeSamples();

    Mixer& m_mixer;
    std::function<void()> m_onStarted;
    QByteArray m_id;
    QByteArray m_failedId; ///< The device that last failed to start. It is tried again at `m_nextRetry`.
    QDeadlineTimer m_nextRetry;
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_output;
    QTimer m_writeTimer{this};
    QTimer m_defaultDeviceTimer{this};
};

} // namespace fuseyard::audio
