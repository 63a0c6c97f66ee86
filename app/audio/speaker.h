#pragma once

#include "app/audio/mixer.h"
#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

#include <QPointer>
#include <QTimer>

class QAudioSink;
class QIODevice;

namespace fuseyard::audio {

/// The tune of a level: its own, else that of its backdrop, else that of its game.
QString musicOf(const Map& map, int level);

/// Plays a game's sounds on the default device. With no device it does nothing, and costs nothing.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(QObject* parent = nullptr);
    ~Speaker() override;

    /// Takes the default device, and each that becomes the default later. One is held only while a game is shown.
    void open();
    void close();
    /// Of the device that it has taken; empty for none.
    const QByteArray& deviceId() const { return m_deviceId; }

    void setVolumes(const Volumes& volumes) { m_mixer.setVolumes(volumes); }
    void playMusic(const QString& name);
    void play(const QString& effect, Gains gains = {});
    /// The events of `level`, as heard from the camera's `view`.
    void play(const Events& events, const Map& map, const World& world, int level, const QRectF& view);
    /// Loops the sounds of the emitters of `level`, and no others.
    void followEmitters(const Map& map, const World& world, int level, const QRectF& view);

private:
    /// The map's own, or else a built-in one. Null when there is none.
    Clip clipOf(const Map& map, const QString& name);
    void followDevice();
    void releaseDevice();
    void loopMusic();
    void feed();

    Mixer m_mixer;
    Effects m_effects;
    Effects m_ownSounds; ///< Of the map that is being played.
    QString m_music;     ///< What is to be heard, also while there is no device.
    QString m_looping;   ///< What the mixer has.
    QByteArray m_deviceId;
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_output;
    QTimer m_feeder{this};
    QTimer m_deviceWatch{this};
};

} // namespace fuseyard::audio
