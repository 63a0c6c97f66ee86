#include "hostpanel/accounts/account_snapshot.h"

#include "hostpanel/accounts/names.h"

namespace fuseyard {
namespace {

using IdsBySkeleton = HashTrie<QString, QList<qint64>>;

// The skeletons are computed here instead of being read from the database, because Unicode's tables change between
// releases, and a stale skeleton would make an account impossible to find.
void addToIndex(IdsBySkeleton& index, const QString& name, qint64 id) {
    QList<qint64>& ids = index.edit(confusableSkeleton(name));
    ids << id;
    std::ranges::sort(ids);
}

void removeFromIndex(IdsBySkeleton& index, const QString& name, qint64 id) {
    const QString skeleton = confusableSkeleton(name);
    QList<qint64>& ids = index.edit(skeleton);
    ids.removeOne(id);
    if (ids.isEmpty())
        index.remove(skeleton);
}

QList<qint64> idsIn(const IdsBySkeleton& index, const QString& skeleton) {
    const QList<qint64>* ids = index.find(skeleton);
    return ids ? *ids : QList<qint64>();
}

template <typename Row, typename Order>
std::vector<Row> sortedById(const HashTrie<qint64, Row>& rows, Order order) {
    std::vector<Row> sorted;
    rows.forEach([&](qint64, const Row& row) { sorted.push_back(row); });
    std::ranges::sort(sorted, order, &Row::id);
    return sorted;
}

} // namespace

Result<Role> parseRole(const QString& text) {
    for (const Role role : {Role::Player, Role::Moderator, Role::Administrator})
        if (text.trimmed().compare(nameOf(role), Qt::CaseInsensitive) == 0)
            return role;
    return failure(phrase("there is no role \"%1\"", excerpt(text)),
                   phrase("The roles are player, moderator and administrator"));
}

AccountSnapshot::AccountSnapshot(qint64 revision, std::vector<Account> accounts, std::vector<Ban> bans)
    : m_revision(revision) {
    add(std::move(accounts), std::move(bans));
}

AccountSnapshot::AccountSnapshot(const AccountSnapshot& earlier, qint64 revision, AccountChanges changes)
    : AccountSnapshot(earlier) {
    Q_ASSERT(revision > earlier.revision());
    m_revision = revision;
    for (const AccountId id : changes.accountIds)
        removeAccount(id);
    for (const qint64 id : changes.banIds)
        removeBan(id);
    add(std::move(changes.accounts), std::move(changes.bans));
}

void AccountSnapshot::add(std::vector<Account> accounts, std::vector<Ban> bans) {
    for (Account& account : accounts) {
        addToIndex(m_accountsBySkeleton, account.name, account.id);
        Account& stored = m_accounts.edit(account.id);
        stored = std::move(account);
    }
    for (Ban& ban : bans) {
        if (const auto range = AddressRange::parse(ban.target))
            m_bannedRanges.edit(ban.id) = *range;
        else
            addToIndex(m_bansBySkeleton, ban.target, ban.id);
        Ban& stored = m_bans.edit(ban.id);
        stored = std::move(ban);
    }
}

void AccountSnapshot::removeAccount(AccountId id) {
    if (const Account* account = m_accounts.find(id))
        removeFromIndex(m_accountsBySkeleton, account->name, id);
    m_accounts.remove(id);
}

void AccountSnapshot::removeBan(qint64 id) {
    if (m_bannedRanges.find(id))
        m_bannedRanges.remove(id);
    else if (const Ban* ban = m_bans.find(id))
        removeFromIndex(m_bansBySkeleton, ban->target, id);
    m_bans.remove(id);
}

std::vector<Account> AccountSnapshot::accounts() const {
    return sortedById(m_accounts, std::less());
}

std::vector<Ban> AccountSnapshot::bans() const {
    return sortedById(m_bans, std::greater());
}

const Account* AccountSnapshot::find(const QString& name) const {
    for (const AccountId id : idsIn(m_accountsBySkeleton, confusableSkeleton(name)))
        if (const Account* account = findById(id); account->name == name)
            return account;
    return findBySkeleton(confusableSkeleton(cleanName(name)));
}

const Account* AccountSnapshot::findBySkeleton(const QString& skeleton) const {
    const QList<qint64>* ids = m_accountsBySkeleton.find(skeleton);
    return ids ? findById(ids->last()) : nullptr;
}

const Ban* AccountSnapshot::banOf(Ban::Kind kind, const QString& skeleton, const QHostAddress& address,
                                  UnixTime now) const {
    const auto applies = [&](const Ban* ban) { return ban->kind == kind && ban->isActiveAt(now); };
    for (const qint64 id : idsIn(m_bansBySkeleton, skeleton))
        if (const Ban* ban = m_bans.find(id); applies(ban))
            return ban;
    const Ban* newest = nullptr;
    m_bannedRanges.forEach([&](qint64 id, const AddressRange& range) {
        const bool isNewer = !newest || id > newest->id;
        if (isNewer && range.contains(address) && applies(m_bans.find(id)))
            newest = m_bans.find(id);
    });
    return newest;
}

const Ban* AccountSnapshot::findBan(Ban::Kind kind, const QString& target) const {
    QList<qint64> ids;
    if (const auto wanted = AddressRange::parse(target)) {
        m_bannedRanges.forEach([&](qint64 id, const AddressRange& range) {
            if (range.bits == wanted->bits && range.network == wanted->network)
                ids << id;
        });
    } else {
        ids = idsIn(m_bansBySkeleton, confusableSkeleton(target));
    }
    const Ban* newest = nullptr;
    for (const qint64 id : std::as_const(ids))
        if (const Ban* ban = m_bans.find(id); ban->kind == kind && (!newest || id > newest->id))
            newest = ban;
    return newest;
}

} // namespace fuseyard
