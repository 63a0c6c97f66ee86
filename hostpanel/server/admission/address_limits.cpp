#include "hostpanel/server/admission/address_limits.h"

#include "hostpanel/accounts/address_range.h"

namespace fuseyard {

std::shared_ptr<AddressLimits> AddressLimitTable::of(const QHostAddress& address) {
    const QString name = AddressRange::around(address).toString();
    std::shared_ptr<AddressLimits>& entry = m_byName[name];
    if (!entry)
        entry = std::make_shared<AddressLimits>(AddressLimits{name});
    entry->exempt = m_exemptLoopback && unmapped(address).isLoopback();
    return entry;
}

void AddressLimitTable::prune(std::int64_t now) {
    std::erase_if(m_byName, [now](const auto& entry) {
        const AddressLimits& buckets = *entry.second;
        const bool connected = entry.second.use_count() > 1;
        return !connected && buckets.connections.full(now) && buckets.newMatches.full(now) &&
               buckets.newAccounts.full(now) && buckets.wrongPasswords.full(now) && buckets.uploads.full(now);
    });
}

} // namespace fuseyard
