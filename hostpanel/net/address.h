#pragma once

#include "gamecore/base/diagnostic.h"

namespace fuseyard {

struct Address {
    QString host;
    quint16 port = 0;

    QString toString() const;
};

/// HOST, HOST:PORT, an IPv6 address, or [IPv6]:PORT.
Result<Address> parseAddress(const QString& text);

} // namespace fuseyard
