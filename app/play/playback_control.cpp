#include "app/play/playback_control.h"

#include <algorithm>

namespace fuseyard {

void PlaybackControl::reset(std::shared_ptr<Playback> playback) {
    m_playback = std::move(playback);
    m_paused = false;
    m_speed = 1;
    m_fractionalTicks = 0;
    emit changed();
    emit positionChanged();
}

int PlaybackControl::ticksFor(int clockTicks) {
    // A replay applies the speed itself, so that it can interpolate between its frames.
    m_fractionalTicks += clockTicks * (m_playback ? 1 : m_speed);
    const int ticks = static_cast<int>(m_fractionalTicks);
    m_fractionalTicks -= ticks;
    return ticks;
}

void PlaybackControl::updatePosition() {
    if (m_playback)
        emit positionChanged();
    if (!m_paused && atEnd())
        setPaused(true);
}

void PlaybackControl::setPaused(bool paused) {
    if (!paused && atEnd())
        seek(0);
    m_paused = paused;
    emit changed();
}

void PlaybackControl::setSpeed(double speed) {
    m_speed = std::clamp(speed, 0.125, 8.0);
    if (m_playback)
        m_playback->setSpeed(m_speed);
    emit changed();
}

double PlaybackControl::position() const {
    return m_playback ? m_playback->position() / ticksPerSecond : 0;
}

double PlaybackControl::length() const {
    return m_playback ? static_cast<double>(m_playback->length()) / ticksPerSecond : 0;
}

void PlaybackControl::seek(double seconds) {
    if (!m_playback)
        return;
    m_playback->seek(seconds * ticksPerSecond);
    emit jumped();
    emit positionChanged();
}

} // namespace fuseyard
