#pragma once

#include "gamecore/protocol/game_messages.h"

#include <optional>

namespace fuseyard {

/// Gathers the controls of several ticks into one Input message, and leaves out the aim while it does not change.
class InputBatcher {
public:
    /// Adds the controls of one tick. Returns the message once it is full.
    std::optional<protocol::Input> add(Controls controls);

private:
    protocol::Input m_batch;
    int m_lastSentAim = -1; ///< It is coded as on the wire, where no aim is negative, so the first is always sent.
};

} // namespace fuseyard
