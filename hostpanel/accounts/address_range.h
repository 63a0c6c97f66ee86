#pragma once

#include <QHostAddress>

#include <optional>

namespace fuseyard {

/// A dual-stack listener reports an IPv4 peer as ::ffff:1.2.3.4.
QHostAddress unmapped(const QHostAddress& address);

struct AddressRange {
    QHostAddress network;
    int bits = 0;

    /// An address, or one with "/BITS". A bare IPv6 address stands for its /64, which one household has.
    static std::optional<AddressRange> parse(const QString& text);
    static AddressRange around(const QHostAddress& address);

    bool contains(const QHostAddress& address) const { return unmapped(address).isInSubnet(network, bits); }
    QString toString() const;
};

} // namespace fuseyard
