#pragma once

#include "gamecore/base/diagnostic.h"

namespace fuseyard {

/// The host and the port of a server. The host is a name or an IP address.
struct Address {
    QString host;
    quint16 port = 0;

    bool operator==(const Address&) const = default;

    /// Returns HOST:PORT, with an IPv6 address in brackets.
    QString toString() const;
};

/// Parses HOST, HOST:PORT, an IPv6 address, or [IPv6]:PORT. Without a port, the default one is taken.
Result<Address> parseAddress(const QString& text);

} // namespace fuseyard
