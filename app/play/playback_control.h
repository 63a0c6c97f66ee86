#pragma once

#include "gamecore/session/playback.h"

#include <QObject>

namespace fuseyard {

/// Controls the speed of a replay or a playtest, and the position within a replay. Times are in seconds.
class PlaybackControl : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY changed)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(double position READ position WRITE seek NOTIFY positionChanged)
    Q_PROPERTY(double length READ length NOTIFY changed)

public:
    using QObject::QObject;

    /// Call this for each new session. `playback` is null unless the session is a replay.
    void reset(std::shared_ptr<Playback> playback);
    /// Returns how many ticks of the session are due after `clockTicks` ticks of real time.
    int ticksFor(int clockTicks);
    /// Call this after running those ticks. It pauses a replay that has reached its end.
    void updatePosition();

    bool paused() const { return m_paused; }
    void setPaused(bool paused);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    Q_INVOKABLE void toggleSlowMotion() { setSpeed(m_speed < 1 ? 1 : 0.25); }

    double position() const;
    double length() const;
    void seek(double seconds);

signals:
    void changed();
    void positionChanged();
    /// The position was set by seeking.
    void jumped();

private:
    bool atEnd() const { return m_playback && position() >= length(); }

    std::shared_ptr<Playback> m_playback;
    bool m_paused = false;
    double m_speed = 1;
    double m_fractionalTicks = 0;
};

} // namespace fuseyard
