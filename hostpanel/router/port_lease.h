#pragma once

#include "hostpanel/router/forwarding.h"
#include "hostpanel/router/router.h"

#include <functional>
#include <map>
#include <memory>

namespace fuseyard {

/// Holds the mappings of one server's ports in the router, and removes them when it is destroyed. Its calls block.
///
/// A client finds the UDP port by its distance from the TCP port, so both outer ports keep the distance of the inner
/// ones. If either is taken, the pair moves on to the next ports.
class PortLease {
public:
    /// It asks for leases of `duration`. Once `isCancelled` returns true, it sends no further search or new mapping.
    PortLease(ForwardedPorts ports, std::chrono::seconds duration, std::function<bool()> isCancelled);
    ~PortLease();
    Q_DISABLE_COPY_MOVE(PortLease)

    /// Makes the mappings or renews them, and returns how things stand.
    Forwarding renew();
    /// Returns when to call `renew` again, which is after half of the shortest lease.
    std::chrono::milliseconds timeToRenewal() const;

private:
    Forwarding searchAndAsk();
    Forwarding askRouter();
    RouterResult<quint16> mapFreePorts();
    RouterResult<quint16> mapTcp(quint16 outerPort);
    RouterResult<void> mapUdpBeside(quint16 outerTcpPort);
    /// Adds a mapping, which replaces the one that is held for its protocol.
    RouterResult<quint16> hold(PortMapping::Protocol protocol, quint16 innerPort, quint16 outerPort);
    void release(PortMapping::Protocol protocol);
    void releaseAll();

    ForwardedPorts m_ports;
    std::chrono::seconds m_duration;
    std::function<bool()> m_isCancelled;
    std::unique_ptr<Router> m_router;
    std::map<PortMapping::Protocol, PortMapping> m_held; ///< What `m_router` has granted.
    quint16 m_outerPort; ///< The outer TCP port to ask for first. Keeping it keeps the invites valid.
};

} // namespace fuseyard
