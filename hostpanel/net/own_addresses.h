#pragma once

#include <QHostAddress>

namespace fuseyard {

/// Returns whether an address belongs to one computer in the whole internet. Private addresses do not, nor do those
/// that providers give to customers who share one.
bool isPublicAddress(const QHostAddress& address);

/// Returns this computer's IPv4 address on the network, or the loopback address if it is on none.
QHostAddress ownIpv4Address();
/// Returns a public IPv6 address of this computer, if possible one that lasts. It is null if there is none.
QHostAddress ownIpv6Address();

} // namespace fuseyard
