#pragma once

#include "gamecore/base/diagnostic.h"

#include <QByteArray>

namespace fuseyard {

/// Lets a designer hear a sound before choosing it. The editor has no audio of its own, so the application supplies
/// this.
class SoundPreview {
public:
    virtual ~SoundPreview() = default;

    /// These play `file`, or if that is empty, the built-in sound or tune of that name. They stop what was playing. An
    /// error says why nothing is heard.
    virtual Result<> playSound(const QString& name, const QByteArray& file) = 0;
    virtual Result<> playMusic(const QString& name, const QByteArray& file) = 0;
    virtual void stop() = 0;
};

} // namespace fuseyard
