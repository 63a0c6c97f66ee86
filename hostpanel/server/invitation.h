#pragma once

#include "hostpanel/net/invite.h"
#include "hostpanel/router/forwarding.h"

namespace fuseyard {

/// What a listening server knows about how players can reach it.
struct Invitation {
    Invite own;                 ///< It has the server's port and its fingerprints.
    QHostAddress listening;     ///< The address that it listens on, which may be a wildcard.
    QString certifiedName = {}; ///< The host name that an authority has certified it for, if any.

    /// Returns the invite to give to players. The address that reaches the most players comes first, because version
    /// 1.0 reads no other: a certified name, the public address, the local one, and last the one of IPv6.
    Invite toInvite(const Forwarding& forwarding) const;
};

} // namespace fuseyard
