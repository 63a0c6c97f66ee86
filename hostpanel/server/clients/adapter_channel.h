#pragma once

#include "hostpanel/net/channel.h"
#include "hostpanel/server/matches/peer.h"

namespace fuseyard {

class Match;

/// A channel to a program that speaks another protocol. It translates what that program says into Fuseyard's messages,
/// so that every limit, ban and rule holds for it too, and shows the program its match in its own way.
class AdapterChannel : public Channel {
public:
    using Channel::Channel;

    virtual PeerCapabilities capabilities() const = 0;
    /// Is called once, when the connection is admitted. `peer` outlives the channel.
    virtual void bind(const Peer& peer) = 0;
    /// Is called after each tick from then on. `match` is null while the peer is in none.
    virtual void present(const Match* match) = 0;
};

} // namespace fuseyard
