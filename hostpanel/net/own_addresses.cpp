#include "hostpanel/net/own_addresses.h"

#include <QNetworkInterface>

#include <array>

namespace fuseyard {
namespace {

/// Returns the addresses of the interfaces that are connected. A bridge for containers has an address even while it is
/// not.
QList<QNetworkAddressEntry> connectedAddresses() {
    QList<QNetworkAddressEntry> entries;
    for (const QNetworkInterface& link : QNetworkInterface::allInterfaces())
        if (link.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            entries += link.addressEntries();
    return entries;
}

} // namespace

bool isPublicAddress(const QHostAddress& address) {
    constexpr std::array notPublic{"0.0.0.0/8",     "10.0.0.0/8",   "100.64.0.0/10",  "127.0.0.0/8",   "169.254.0.0/16",
                                   "172.16.0.0/12", "192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3"};
    const auto isIn = [&](const char* network) { return address.isInSubnet(QHostAddress::parseSubnet(network)); };
    if (address.protocol() == QAbstractSocket::IPv4Protocol)
        return std::ranges::none_of(notPublic, isIn);
    return isIn("2000::/3");
}

QHostAddress ownIpv4Address() {
    for (const QNetworkAddressEntry& entry : connectedAddresses()) {
        const QHostAddress address = entry.ip();
        if (address.protocol() == QAbstractSocket::IPv4Protocol && !address.isLoopback() && !address.isLinkLocal())
            return address;
    }
    return QHostAddress::LocalHost;
}

QHostAddress ownIpv6Address() {
    QHostAddress temporary;
    for (const QNetworkAddressEntry& entry : connectedAddresses()) {
        QHostAddress address = entry.ip();
        if (address.protocol() != QAbstractSocket::IPv6Protocol || !isPublicAddress(address))
            continue;
        address.setScopeId({});
        // Qt marks as ineligible the addresses that are deprecated, or change daily for the sake of privacy.
        if (entry.dnsEligibility() != QNetworkAddressEntry::DnsIneligible)
            return address;
        temporary = address;
    }
    return temporary;
}

} // namespace fuseyard
