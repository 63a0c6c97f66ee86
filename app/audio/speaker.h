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

    /// Takes the device that is the default now. It is held only while a game is shown.
    void open();
    void close();

    void setVolumes(const Volumes& volumes) { m_mixer.setVolumes(volumes); }
    void playMusic(const QString& name);
    void play(const QString& effect, Gains gains = {});
    /// The events of `level`, as heard from the camera's `view`.
    void play(const Events& events, const World& world, int level, const QRectF& view);

private:
    void feed();

    Mixer m_mixer;
    Effects m_effects;
    QString m_music;
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_output;
    QTimer m_feeder{this};
};

} // namespace fuseyard::audio
