#pragma once

#include <QHostAddress>
#include <tl/expected.hpp>

#include <chrono>

namespace fuseyard {

/// A rule in a router that passes what arrives at its outer port on to a port of this computer.
struct PortMapping {
    enum class Protocol : std::uint8_t { Tcp, Udp };

    Protocol protocol = Protocol::Tcp;
    quint16 innerPort = 0;
    quint16 outerPort = 0;
    std::chrono::seconds lease = {}; ///< The router forgets the rule after this time.
};

/// Why a router did not do what it was asked to.
enum class RouterError : std::uint8_t { NoAnswer, Refused, PortTaken };

template <class T>
using RouterResult = tl::expected<T, RouterError>;

/// The router of the local network, as one protocol reaches it. Every call may block for a few seconds.
class Router {
public:
    virtual ~Router() = default;

    /// Returns the address of this computer to which the router forwards.
    virtual QHostAddress innerAddress() const = 0;
    /// Returns the router's address on the provider's side. It is null if the router says that it has no usable one.
    virtual RouterResult<QHostAddress> outerAddress() = 0;
    /// Makes or renews a mapping. Returns what was granted, which may have another outer port and another lease.
    virtual RouterResult<PortMapping> add(const PortMapping& wanted) = 0;
    /// Removes a mapping that `add` returned. If that fails, the mapping ends with its lease.
    virtual void remove(const PortMapping& mapping) = 0;
};

} // namespace fuseyard
