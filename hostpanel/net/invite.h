#pragma once

#include "gamecore/protocol/messages.h"
#include "hostpanel/net/address.h"
#include "hostpanel/net/tls.h"

namespace fuseyard {

/// All that a player needs to find a server, to trust it, and to join a match on it.
struct Invite {
    Address address;
    Fingerprint fingerprint = {}; ///< Empty when it is not known.
    protocol::MatchId match = 0;  ///< 0 for none.
    bool encrypted = true;

    /// Returns fuseyard://HOST:PORT/MATCH#FINGERPRINT.
    QString toString() const;
};

/// Parses a bare address or an invite. An invite may stand in the middle of other text.
Result<Invite> parseInvite(const QString& text);

/// Replaces a wildcard address, such as 0.0.0.0, with this computer's address on the network.
Invite withReachableAddress(Invite invite);

/// Returns a fingerprint as invites and messages show it.
QString fingerprintText(const Fingerprint& fingerprint);

} // namespace fuseyard
