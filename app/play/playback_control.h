#pragma once

#include "gamecore/session/playback.h"

#include <QObject>

namespace fuseyard {

/// How fast a recording or a playtest runs, and where a recording is. Times are in seconds.
class PlaybackControl : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY changed)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY changed)
    Q_PROPERTY(double position READ position WRITE seek NOTIFY positionChanged)
    Q_PROPERTY(double length READ length NOTIFY changed)

public:
    using QObject::QObject;

    /// For a new session; null for one that is no recording.
    void reset(std::shared_ptr<Playback> playback);
    /// The session's ticks that are due after so many of the clock's.
    int ticksFor(int clockTicks);
    /// Call after those ticks.
    void noteProgress();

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
    /// The recording is now elsewhere.
    void jumped();

private:
    bool atEnd() const { return m_playback && position() >= length(); }

    std::shared_ptr<Playback> m_playback;
    bool m_paused = false;
    double m_speed = 1;
    double m_ticksOwed = 0;
};

} // namespace fuseyard
