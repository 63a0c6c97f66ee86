#include "hostpanel/net/address.h"

#include "gamecore/protocol/connection_messages.h"

#include <QHostAddress>
#include <QUrl>

namespace fuseyard {

QString Address::toString() const {
    const QString shownHost = host.contains(u':') ? '[' + host + ']' : host;
    return shownHost + ':' + QString::number(port);
}

Result<Address> parseAddress(const QString& text) {
    const QString trimmed = text.trimmed();
    const bool isBareIpv6 = trimmed.count(u':') > 1 && !QHostAddress(trimmed).isNull();
    if (isBareIpv6)
        return Address{trimmed, protocol::defaultPort};
    QUrl url;
    url.setAuthority(trimmed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || !url.userInfo().isEmpty())
        return failure(phrase("\"%1\" is not an address", excerpt(trimmed)),
                       phrase("Write HOST or HOST:PORT, such as localhost:%1", protocol::defaultPort));
    return Address{url.host(), static_cast<quint16>(url.port(protocol::defaultPort))};
}

} // namespace fuseyard
