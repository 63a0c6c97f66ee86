#include "hostpanel/accounts/account_snapshot.h"

#include "hostpanel/accounts/names.h"

namespace fuseyard {

Result<Role> parseRole(const QString& text) {
    for (const Role role : {Role::Player, Role::Moderator, Role::Administrator})
        if (text.trimmed().compare(nameOf(role), Qt::CaseInsensitive) == 0)
            return role;
    return failure(phrase("there is no role \"%1\"", excerpt(text)),
                   phrase("The roles are player, moderator and administrator"));
}

// The skeletons are computed here instead of being read from the database, because Unicode's tables change between
// releases, and a stale skeleton would make an account impossible to find.
AccountSnapshot::AccountSnapshot(qint64 revision, std::vector<Account> accounts, std::vector<Ban> bans)
    : m_revision(revision), m_accounts(std::move(accounts)), m_bans(std::move(bans)) {
    for (std::size_t index = 0; index < m_accounts.size(); ++index) {
        m_byName.insert(m_accounts[index].name, index);
        m_bySkeleton.insert(confusableSkeleton(m_accounts[index].name), index);
    }
    for (std::size_t index = 0; index < m_bans.size(); ++index) {
        if (const auto range = AddressRange::parse(m_bans[index].target))
            m_bannedRanges.emplace_back(*range, index);
        else
            m_bansBySkeleton.insert(confusableSkeleton(m_bans[index].target), index);
    }
}

const Account* AccountSnapshot::find(const QString& name) const {
    const auto exact = m_byName.find(name);
    if (exact != m_byName.end())
        return &m_accounts[*exact];
    return findBySkeleton(confusableSkeleton(cleanName(name)));
}

const Account* AccountSnapshot::findBySkeleton(const QString& skeleton) const {
    const auto found = m_bySkeleton.find(skeleton);
    return found != m_bySkeleton.end() ? &m_accounts[*found] : nullptr;
}

const Ban* AccountSnapshot::banOf(Ban::Kind kind, const QString& skeleton, const QHostAddress& address,
                                  UnixTime now) const {
    const auto applies = [&](std::size_t index) { return m_bans[index].kind == kind && m_bans[index].isActiveAt(now); };
    for (const std::size_t index : m_bansBySkeleton.values(skeleton))
        if (applies(index))
            return &m_bans[index];
    for (const auto& [range, index] : m_bannedRanges)
        if (applies(index) && range.contains(address))
            return &m_bans[index];
    return nullptr;
}

} // namespace fuseyard
