#include "hostpanel/server/admission/origins.h"

#include "hostpanel/accounts/address_range.h"

namespace fuseyard {

std::shared_ptr<Origin> Origins::of(const QHostAddress& address) {
    const QString name = AddressRange::around(address).toString();
    std::shared_ptr<Origin>& origin = m_known[name];
    if (!origin)
        origin = std::make_shared<Origin>(Origin{name});
    origin->exempt = m_exemptLoopback && unmapped(address).isLoopback();
    return origin;
}

void Origins::tidy(std::int64_t now) {
    std::erase_if(m_known, [now](const auto& entry) {
        const Origin& origin = *entry.second;
        return entry.second.use_count() == 1 && origin.connections.full(now) && origin.newMatches.full(now) &&
               origin.newAccounts.full(now) && origin.wrongPasswords.full(now);
    });
}

} // namespace fuseyard
