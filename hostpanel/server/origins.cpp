#include "hostpanel/server/origins.h"

namespace fuseyard {

QHostAddress unmapped(const QHostAddress& address) {
    bool fits = false;
    const quint32 plain = address.toIPv4Address(&fits);
    return fits ? QHostAddress(plain) : address;
}

std::shared_ptr<Origin> Origins::of(const QHostAddress& address) {
    const QHostAddress plain = unmapped(address);
    QString name = plain.toString();
    if (plain.protocol() == QAbstractSocket::IPv6Protocol && !plain.isLoopback()) {
        Q_IPV6ADDR network = plain.toIPv6Address();
        std::fill(std::begin(network.c) + 8, std::end(network.c), 0);
        name = QHostAddress(network).toString() + "/64";
    }
    std::shared_ptr<Origin>& origin = m_known[name];
    if (!origin)
        origin = std::make_shared<Origin>(Origin{name, m_exemptLoopback && plain.isLoopback()});
    return origin;
}

void Origins::tidy(std::int64_t now) {
    std::erase_if(m_known, [now](const auto& entry) {
        const Origin& origin = *entry.second;
        return entry.second.use_count() == 1 && origin.connections.full(now) && origin.newMatches.full(now) &&
               origin.wrongPasswords.full(now);
    });
}

} // namespace fuseyard
