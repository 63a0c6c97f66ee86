#include "hostpanel/router/port_lease.h"

#include "hostpanel/net/own_addresses.h"
#include "hostpanel/router/nat_pmp_router.h"
#include "hostpanel/router/upnp_router.h"

#include <algorithm>
#include <array>
#include <optional>

namespace fuseyard {
namespace {

constexpr int highestPort = 0xffff;

Forwarding::State stateAfter(RouterError error) {
    if (error == RouterError::NoAnswer)
        return Forwarding::State::NoRouter;
    return error == RouterError::PortTaken ? Forwarding::State::PortTaken : Forwarding::State::Refused;
}

} // namespace

PortLease::PortLease(ForwardedPorts ports, std::chrono::seconds duration, std::function<bool()> isCancelled)
    : m_ports(std::move(ports)), m_duration(duration), m_isCancelled(std::move(isCancelled)), m_outerPort(m_ports.tcp) {
    Q_ASSERT(m_ports.tcp != 0);
    Q_ASSERT(duration.count() > 0);
}

PortLease::~PortLease() {
    releaseAll();
}

Forwarding PortLease::renew() {
    if (m_router) {
        Forwarding renewed = askRouter();
        // A router that has restarted may be listening on another port, so it is searched for again.
        if (renewed.state != Forwarding::State::NoRouter)
            return renewed;
    }
    const QHostAddress own = m_ports.address.isNull() ? ownIpv4Address() : m_ports.address;
    if (isPublicAddress(own))
        return {.state = Forwarding::State::NotNeeded,
                .ports = m_ports,
                .innerAddress = own,
                .outerAddress = own,
                .outerPort = m_ports.tcp,
                .forwardsDatagrams = m_ports.udp != 0};
    return searchAndAsk();
}

std::chrono::milliseconds PortLease::timeToRenewal() const {
    std::chrono::milliseconds shortest = m_duration;
    for (const auto& [protocol, mapping] : m_held)
        shortest = std::min<std::chrono::milliseconds>(shortest, mapping.lease);
    return shortest / 2;
}

/// UPnP comes first, because its errors say more. A router that has refused is not asked again in the other protocol.
Forwarding PortLease::searchAndAsk() {
    const std::array<std::function<std::unique_ptr<Router>()>, 2> searches{
        [this] { return findUpnpRouter(m_ports.address); }, findNatPmpRouter};
    for (const auto& search : searches) {
        std::unique_ptr<Router> found = m_isCancelled() ? nullptr : search();
        if (!found)
            continue;
        const bool forwardsToServer = m_ports.address.isNull() || found->innerAddress() == m_ports.address;
        if (!forwardsToServer || found->outerAddress() == tl::unexpected(RouterError::NoAnswer))
            continue;
        // What is held stays so: this is most likely the same router, and asking again renews it.
        m_router = std::move(found);
        return askRouter();
    }
    return {.state = Forwarding::State::NoRouter, .ports = m_ports};
}

Forwarding PortLease::askRouter() {
    Q_ASSERT(m_router);
    Forwarding result{.ports = m_ports, .innerAddress = m_router->innerAddress()};
    const RouterResult<QHostAddress> outerAddress = m_router->outerAddress();
    if (!outerAddress) {
        result.state = stateAfter(outerAddress.error());
        return result;
    }
    result.outerAddress = *outerAddress;
    if (!isPublicAddress(*outerAddress)) {
        releaseAll();
        result.state = Forwarding::State::SharedAddress;
        return result;
    }
    const RouterResult<quint16> outerPort = mapFreePorts();
    if (!outerPort) {
        result.state = stateAfter(outerPort.error());
        return result;
    }
    m_outerPort = *outerPort;
    result.state = Forwarding::State::Open;
    result.outerPort = *outerPort;
    result.forwardsDatagrams = m_held.contains(PortMapping::Protocol::Udp);
    return result;
}

/// Returns the outer TCP port. Players can do without UDP, so TCP alone is better than nothing.
RouterResult<quint16> PortLease::mapFreePorts() {
    constexpr int maxPairs = 8;
    // Players are using the TCP port that is held, so it is not given up for the sake of UDP.
    const bool mayMoveForUdp = !m_held.contains(PortMapping::Protocol::Tcp);
    std::optional<quint16> freeForTcp;
    for (int pair = 0; pair < maxPairs && m_outerPort + 2 * pair <= highestPort && !m_isCancelled(); ++pair) {
        const RouterResult<quint16> tcp = mapTcp(static_cast<quint16>(m_outerPort + 2 * pair));
        if (!tcp && tcp.error() == RouterError::PortTaken)
            continue;
        // The router may allow only some ports. Then the cause is still that the first one is taken.
        if (!tcp && tcp.error() == RouterError::Refused && pair > 0)
            break;
        if (!tcp)
            return tcp;
        const RouterResult<void> udp = mapUdpBeside(*tcp);
        if (udp || udp.error() != RouterError::PortTaken || !mayMoveForUdp)
            return tcp;
        freeForTcp = freeForTcp.value_or(*tcp);
        releaseAll();
    }
    if (freeForTcp && !m_isCancelled())
        return mapTcp(*freeForTcp);
    return tl::unexpected(RouterError::PortTaken);
}

RouterResult<quint16> PortLease::mapTcp(quint16 outerPort) {
    return hold(PortMapping::Protocol::Tcp, m_ports.tcp, outerPort);
}

RouterResult<void> PortLease::mapUdpBeside(quint16 outerTcpPort) {
    if (m_ports.udp == 0)
        return {};
    const int wanted = outerTcpPort + m_ports.udp - m_ports.tcp;
    if (wanted < 1 || wanted > highestPort)
        return tl::unexpected(RouterError::PortTaken);
    const auto granted = hold(PortMapping::Protocol::Udp, m_ports.udp, static_cast<quint16>(wanted));
    if (granted && *granted == wanted)
        return {};
    release(PortMapping::Protocol::Udp);
    return tl::unexpected(granted ? RouterError::PortTaken : granted.error());
}

RouterResult<quint16> PortLease::hold(PortMapping::Protocol protocol, quint16 innerPort, quint16 outerPort) {
    if (const auto old = m_held.find(protocol); old != m_held.end() && old->second.outerPort != outerPort)
        release(protocol);
    return m_router->add({protocol, innerPort, outerPort, m_duration}).map([this](const PortMapping& granted) {
        m_held[granted.protocol] = granted;
        return granted.outerPort;
    });
}

void PortLease::release(PortMapping::Protocol protocol) {
    if (const auto held = m_held.extract(protocol))
        m_router->remove(held.mapped());
}

void PortLease::releaseAll() {
    release(PortMapping::Protocol::Tcp);
    release(PortMapping::Protocol::Udp);
}

} // namespace fuseyard
