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
    bool fits = false;
    const quint32 plain = address.toIPv4Address(&fits);
    // Qt also reads "::" as 0.0.0.0.
    return fits && address != QHostAddress::AnyIPv6 ? QHostAddress(plain) : address;
}

std::optional<AddressRange> AddressRange::parse(const QString& text) {
    // Qt by itself takes "7" and "1.2" for addresses, and reads 010 as 8.
    static const QRegularExpression form(
        R"(^(?:((?:(?:0|[1-9]\d*)\.){3}(?:0|[1-9]\d*))|\[?([\da-fA-F]*:[\da-fA-F:.]+)\]?)(?:/(\d{1,3}))?$)");
    const auto match = form.match(text.trimmed());
    const QHostAddress written(match.captured(1) + match.captured(2));
    if (written.isNull())
        return std::nullopt;
    if (match.captured(3).isEmpty())
        return around(written);
    const QHostAddress plain = unmapped(written);
    const int bits = match.captured(3).toInt() - (bitsOf(written) - bitsOf(plain));
    return bits >= 0 && bits <= bitsOf(plain) ? std::optional(masked(plain, bits)) : std::nullopt;
}

AddressRange AddressRange::around(const QHostAddress& address) {
    const QHostAddress plain = unmapped(address);
    return masked(plain, bitsOf(plain) == ipv6Bits && !plain.isLoopback() ? ipv6Bits / 2 : bitsOf(plain));
}

QString AddressRange::toString() const {
    const bool single = bits == bitsOf(network) && (bits == ipv4Bits || network.isLoopback());
    return single ? network.toString() : network.toString() + '/' + QString::number(bits);
}

} // namespace fuseyard
