#pragma once

#include "gamecore/protocol/messages.h"
#include "hostpanel/net/address.h"
#include "hostpanel/net/tls.h"

namespace fuseyard {

/// All that a player needs to find a server, trust it, and come into a match.
struct Invite {
    Address address;
    Fingerprint fingerprint = {}; ///< Empty when it is not known.
    protocol::MatchId match = 0;
    bool encrypted = true;

    /// fuseyard://HOST:PORT/MATCH#FINGERPRINT
    QString toString() const;
};

/// A bare address, or an invite, also in the middle of other text.
Result<Invite> parseInvite(const QString& text);

/// With this computer's address on the network in place of one that only it can use, such as 0.0.0.0.
Invite forOthers(Invite invite);

/// As invites and messages show it.
QString fingerprintText(const Fingerprint& fingerprint);

} // namespace fuseyard
