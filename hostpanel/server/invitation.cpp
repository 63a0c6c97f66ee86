#include "hostpanel/server/invitation.h"

#include "hostpanel/net/own_addresses.h"

namespace fuseyard {

Invite Invitation::toInvite(const Forwarding& forwarding) const {
    if (listening.isLoopback())
        return own;
    const quint16 port = own.address.port;
    const bool listensOnIpv6 = listening == QHostAddress::Any || listening == QHostAddress::AnyIPv6;
    Invite invite = own;
    if (listensOnIpv6 || listening == QHostAddress::AnyIPv4) {
        // Of several networks, players are most likely on that of the router.
        const QHostAddress local = forwarding.innerAddress.isNull() ? ownIpv4Address() : forwarding.innerAddress;
        invite.address.host = local.toString();
    }
    if (const QHostAddress ipv6 = listensOnIpv6 ? ownIpv6Address() : QHostAddress(); !ipv6.isNull()) {
        if (QHostAddress(invite.address.host).isLoopback())
            invite.address.host = ipv6.toString();
        else
            invite.alternatives << Address{ipv6.toString(), port};
    }
    if (forwarding.isReachable())
        invite.prepend({forwarding.outerAddress.toString(), forwarding.outerPort});
    if (!certifiedName.isEmpty())
        invite.prepend({certifiedName, invite.address.port});
    return invite;
}

} // namespace fuseyard
