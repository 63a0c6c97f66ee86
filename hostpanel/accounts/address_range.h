#pragma once

#include <QHostAddress>

#include <optional>

namespace fuseyard {

/// Turns ::ffff:1.2.3.4, which is how a dual-stack listener reports an IPv4 peer, into 1.2.3.4. Other addresses are
/// returned as they are.
QHostAddress unmapped(const QHostAddress& address);

/// A subnet, as bans and rate limits name it. QHostAddress does the arithmetic. This adds a stricter syntax than that
/// of `QHostAddress::parseSubnet`, and treats IPv4 addresses alike whether or not they are mapped into IPv6.
struct AddressRange {
    QHostAddress network;
    int bits = 0; ///< The length of the prefix.

    /// Parses ADDRESS or ADDRESS/BITS. A bare address means the range `around` it. Returns nothing for other text.
    static std::optional<AddressRange> parse(const QString& text);
    /// Returns the range that one household has: a single IPv4 address, or the /64 of an IPv6 address.
    static AddressRange around(const QHostAddress& address);

    bool contains(const QHostAddress& address) const { return unmapped(address).isInSubnet(network, bits); }
    /// Returns text that `parse` reads back as the same range.
    QString toString() const;
};

} // namespace fuseyard
