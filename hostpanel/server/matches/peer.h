#pragma once

#include "hostpanel/accounts/account_snapshot.h"

#include <QByteArray>

namespace fuseyard {

/// What the program at the other end of a connection can do. The defaults describe Fuseyard's own client.
struct PeerCapabilities {
    bool takesSnapshots = true;  ///< If not, its channel shows it the world in some other way.
    bool showsCountdown = true;  ///< If not, a match that it starts begins at once.
    bool canReconnect = true;    ///< If not, its seat is not kept when its connection is lost.
    bool isFirstRelease = false; ///< If so, it knows only what release 1.0 has.
};

/// A connection, as a match sees it.
class Peer {
public:
    virtual ~Peer() = default;

    virtual void sendFrame(const QByteArray& frame) = 0;
    /// Writes what it was sent to its connection. The thread that has played its match calls it.
    virtual void transmit() {}
    /// Returns true while it has not read all that it was sent.
    virtual bool backedUp() const = 0;
    /// Returns its round-trip time in milliseconds.
    virtual int ping() const { return 0; }
    /// Returns 0 for a guest.
    virtual AccountId account() const { return 0; }
    /// Whether it is the host or a moderator.
    virtual bool isStaff() const { return false; }
    virtual PeerCapabilities capabilities() const { return {}; }
    /// Tells it why it cannot stay in its match, and removes it from there.
    virtual void dismissFromMatch(const QString& /*reason*/) {}
};

} // namespace fuseyard
