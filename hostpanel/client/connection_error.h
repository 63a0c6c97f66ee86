#pragma once

#include "gamecore/protocol/connection_messages.h"
#include "hostpanel/net/channel.h"

namespace fuseyard {

/// Why a connection could not be made, or ended.
struct ConnectionError {
    enum Kind : std::uint8_t {
        Other,
        UnknownName, ///< The host's name could not be resolved.
        Refused,     ///< Nothing listens on the port.
        TimedOut,
        Certificate, ///< The server's certificate is not the expected one.
        Password,    ///< The server's password is missing or wrong.
        Lost,
        LoginRequired, ///< The name is taken, or the server lets no guests in.
    };

    Kind kind = Other;
    QString reason;
    int cause = protocol::Other; ///< The cause that the server gave, if it closed the connection.

    /// Returns whether the network is to blame, so that another attempt may succeed.
    bool isTransient() const { return kind == Lost || kind == TimedOut || kind == Refused || kind == UnknownName; }
};

ConnectionError connectionErrorOf(const Channel::Ending& ending);

} // namespace fuseyard
