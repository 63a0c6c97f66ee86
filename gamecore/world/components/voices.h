#pragma once

#include "gamecore/world/components/attachments.h"

namespace fuseyard {

/// One sound that a script has started. The world does not know how long a sound is, so one that has played to its end
/// stays until it is stopped or replaced.
struct Voice {
    AssetNameId sound = 0; ///< It is 0 in a free place.
    Tick startedAt = 0;    ///< A pause moves it later by the length of the pause.
    Tick pausedAt = 0;     ///< It is 0 while the sound plays.
    int volume = 100;
    bool loop = false;

    bool operator==(const Voice&) const = default;
};

/// The sounds that an entity's `Emitter` plays beside its own.
struct Voices {
    static constexpr ComponentInfo info{
        .number = 61, .name = "voices", .presence = Presence::Attachment, .hiddenFromScripts = true};
    static constexpr std::size_t capacity = 8;
    static Fields fields();

    std::array<Voice, capacity> all = {};

    bool operator==(const Voices&) const = default;
};

} // namespace fuseyard
