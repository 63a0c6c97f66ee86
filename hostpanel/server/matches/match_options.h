#pragma once

#include "gamecore/protocol/menu_messages.h"

namespace fuseyard {

/// What a match is created with, and keeps from one game to the next.
struct MatchOptions {
    protocol::MatchId id = 0;
    int capacity = 0; ///< With 0, each map's own capacity applies.
    bool cheats = false;
    std::uint32_t seed = 1; ///< That of the first game. Each later one derives its seed from the one before.
    QString password = {};
    bool persistent = false;      ///< When it is abandoned, it goes on to the next map instead of ending.
    QString recordingFolder = {}; ///< Where a recording is spooled while it grows.
};

} // namespace fuseyard
