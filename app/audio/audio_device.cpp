#include "app/audio/audio_device.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace fuseyard::audio {

AudioDevice::AudioDevice(Mixer& mixer, std::function<void()> onStarted)
    : m_mixer(mixer), m_onStarted(std::move(onStarted)) {
    m_writeTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_writeTimer, &QTimer::timeout, this, &AudioDevice::writeSamples);
    connect(&m_defaultDeviceTimer, &QTimer::timeout, this, &AudioDevice::switchToDefault);
}

AudioDevice::~AudioDevice() = default;

void AudioDevice::open() {
    // Qt 6.4 has no signal for a change of PulseAudio's default device, so it is polled.
    m_defaultDeviceTimer.start(500);
    switchToDefault();
}

void AudioDevice::close() {
    m_defaultDeviceTimer.stop();
    release();
}

void AudioDevice::switchToDefault() {
    // This is long enough to bridge a late frame, and too short to be heard as lag.
    constexpr qint64 bufferMicroseconds = 70'000;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    const bool hasStopped = m_sink && m_sink->state() == QAudio::StoppedState;
    if (device.id() == m_id && !hasStopped)
        return;
    if (!device.isNull() && device.id() == m_failedId && !m_nextRetry.hasExpired())
        return;
    release();
    m_id = device.id();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    m_output = m_sink->start();
    if (!m_output) {
        // The device may be busy, or be plugged in again under the same id.
        constexpr std::chrono::seconds retryDelay(3);
        release();
        m_failedId = device.id();
        m_nextRetry.setRemainingTime(retryDelay);
        return;
    }
    m_onStarted();
    m_writeTimer.start(10);
}

void AudioDevice::release() {
    m_writeTimer.stop();
    m_output.clear();
    m_sink.reset();
    m_id.clear();
}

void AudioDevice::writeSamples() {
    if (!m_output)
        return;
    constexpr qsizetype frameBytes = 2 * sizeof(std::int16_t);
    const qsizetype frames = std::max<qsizetype>(0, m_sink->bytesFree() / frameBytes);
    std::vector<std::int16_t> samples(static_cast<std::size_t>(2 * frames));
    m_mixer.mix(samples);
    if (frames > 0)
        m_output->write(reinterpret_cast<const char*>(samples.data()), frames * frameBytes);
}

} // namespace fuseyard::audio
