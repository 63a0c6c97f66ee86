#pragma once

#include "gamecore/base/diagnostic.h"

#include <QHostAddress>

namespace fuseyard {

/// Seconds since 1970, in UTC.
using Moment = qint64;

/// ISO 8601, in UTC.
QString momentText(Moment moment);

/// "90s", "30m", "12h", "7d" or "2w", in seconds; "forever" is 0.
Result<qint64> parseDuration(const QString& text);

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

/// Keeps a name, or a range of addresses, off the server or out of its chat.
struct Ban {
    enum Kind : std::uint8_t { Entry, Chat };

    qint64 id = 0;
    Kind kind = Entry;
    QString target;
    QString reason;
    QString by;
    Moment madeAt = 0;
    Moment endsAt = 0; ///< 0 for never.

    bool holdsAt(Moment now) const { return endsAt == 0 || now < endsAt; }
    /// What the one whom it stops is told.
    QString explanation() const;
};

} // namespace fuseyard
