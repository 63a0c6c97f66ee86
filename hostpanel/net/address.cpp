#include "hostpanel/net/address.h"

#include "gamecore/protocol/messages.h"

#include <QHostAddress>
#include <QUrl>

namespace fuseyard {

QString Address::toString() const {
    return (host.contains(u':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

Result<Address> parseAddress(const QString& text) {
    const QString trimmed = text.trimmed();
    if (trimmed.count(u':') > 1 && !QHostAddress(trimmed).isNull())
        return Address{trimmed, protocol::defaultPort};
    QUrl url;
    url.setAuthority(trimmed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || !url.userInfo().isEmpty())
        return failure(phrase("\"%1\" is not an address", excerpt(trimmed)),
                       phrase("Write HOST or HOST:PORT, such as localhost:%1", protocol::defaultPort));
    return Address{url.host(), static_cast<quint16>(url.port(protocol::defaultPort))};
}

} // namespace fuseyard
