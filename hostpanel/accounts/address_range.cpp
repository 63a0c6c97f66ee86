#include "hostpanel/accounts/address_range.h"

#include <QRegularExpression>

namespace fuseyard {
namespace {

constexpr int ipv4Bits = 32;
constexpr int ipv6Bits = 128;

int bitsOf(const QHostAddress& address) {
    return address.protocol() == QAbstractSocket::IPv4Protocol ? ipv4Bits : ipv6Bits;
}

AddressRange masked(const QHostAddress& address, int bits) {
    QHostAddress bare = address;
    bare.setScopeId({});
    return {QHostAddress::parseSubnet(bare.toString() + '/' + QString::number(bits)).first, bits};
}

} // namespace

QHostAddress unmapped(const QHostAddress& address) {
    bool isIpv4 = false;
    const quint32 plain = address.toIPv4Address(&isIpv4);
    // Qt also reads "::" as 0.0.0.0.
    return isIpv4 && address != QHostAddress::AnyIPv6 ? QHostAddress(plain) : address;
}

std::optional<AddressRange> AddressRange::parse(const QString& text) {
    // Qt by itself takes "7" and "1.2" for addresses, and reads 010 as 8. The groups are IPv4, IPv6 and the bits.
    static const QRegularExpression form(
        R"(^(?:((?:(?:0|[1-9]\d*)\.){3}(?:0|[1-9]\d*))|\[?([\da-fA-F]*:[\da-fA-F:.]+)\]?)(?:/(\d{1,3}))?$)");
    const auto match = form.match(text.trimmed());
    const QHostAddress written(match.captured(1) + match.captured(2));
    if (written.isNull())
        return std::nullopt;
    if (match.captured(3).isEmpty())
        return around(written);
    const QHostAddress plain = unmapped(written);
    // The prefix of a mapped address includes the 96 bits of the mapping.
    const int bits = match.captured(3).toInt() - (bitsOf(written) - bitsOf(plain));
    if (bits < 0 || bits > bitsOf(plain))
        return std::nullopt;
    return masked(plain, bits);
}

AddressRange AddressRange::around(const QHostAddress& address) {
    const QHostAddress plain = unmapped(address);
    constexpr int householdBits = 64;
    const bool isSubnetted = bitsOf(plain) == ipv6Bits && !plain.isLoopback();
    return masked(plain, isSubnetted ? householdBits : bitsOf(plain));
}

QString AddressRange::toString() const {
    const bool single = bits == bitsOf(network) && (bits == ipv4Bits || network.isLoopback());
    return single ? network.toString() : network.toString() + '/' + QString::number(bits);
}

} // namespace fuseyard
