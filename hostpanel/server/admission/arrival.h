#pragma once

#include "hostpanel/net/channel.h"
#include "hostpanel/server/admission/address_limits.h"

namespace fuseyard {

/// A connection that has sent its Hello, and has yet to be admitted or rejected.
struct Arrival {
    std::unique_ptr<Channel> channel;
    std::shared_ptr<AddressLimits> addressLimits;
    QHostAddress address;
    protocol::Hello hello = {};
    bool gavePassword = false; ///< Whether it has proved that it knows its account's password.

    /// Returns true for a panel or `fuseyard admin`, which only makes calls and is not a player.
    bool isConsole() const { return hello.access == protocol::Console; }
    void reject(const protocol::Close& why) const {
        channel->close(why.reason, static_cast<protocol::Cause>(why.cause));
    }
};

/// Why a connection is rejected, or nothing if it is not.
using Rejection = std::optional<protocol::Close>;

} // namespace fuseyard
