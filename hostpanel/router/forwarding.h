#pragma once

#include <QHostAddress>

namespace fuseyard {

/// What a server wants a router to forward.
struct ForwardedPorts {
    quint16 tcp = 0;
    quint16 udp = 0;           ///< It is 0 for none.
    QHostAddress address = {}; ///< The only address that the server listens on. It is null if it listens on all.

    bool operator==(const ForwardedPorts&) const = default;
};

/// How far a server has got with being reachable from the internet.
struct Forwarding {
    enum class State : std::uint8_t {
        Off,
        Asking,
        Open,
        NotNeeded, ///< This computer has a public address itself.
        NoRouter,
        Refused,
        PortTaken,
        SharedAddress, ///< The router's outer address is not a public one.
    };

    State state = State::Off;
    ForwardedPorts ports = {};
    QHostAddress innerAddress = {}; ///< This computer's address, as the router sees it. It is null without a router.
    QHostAddress outerAddress = {}; ///< It is null if it is not known.
    quint16 outerPort = 0;          ///< The TCP port to connect to from the internet. It is 0 unless there is one.
    bool forwardsDatagrams = false;

    bool operator==(const Forwarding&) const = default;

    bool isReachable() const { return state == State::Open || state == State::NotNeeded; }
    bool hasFailed() const { return state >= State::NoRouter; }
    /// Tells the host in whole sentences how things stand, and what to do about a failure. It is empty for `Off`.
    QString description() const;
};

} // namespace fuseyard
