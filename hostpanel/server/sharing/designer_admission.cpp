#include "gamecore/base/indexing.h"
#include "gamecore/rules/step.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/sharing/shared_map_service.h"

// The part of SharedMapService that lets designers in, and gives them their names.
namespace fuseyard {

void SharedMapService::receive(Arrival arrival) {
    constexpr int mostLookups = 256;
    if (m_worker.pending() > mostLookups || !arrival.addressLimits->mayTryPassword(m_clock.now())) {
        arrival.reject({phrase("too many attempts: wait a minute"), protocol::Limit});
        return;
    }
    const auto shared = std::make_shared<Arrival>(std::move(arrival));
    m_worker.run([this, secret = shared->hello.token] { return m_hub.store().findInvite(secret); },
                 [this, shared](const std::optional<Grant>& grant) {
                     if (grant) {
                         identify(shared, *grant);
                         return;
                     }
                     shared->addressLimits->wrongPasswords.take(m_clock.now());
                     shared->reject({phrase("the invite is not valid: it was revoked, or the map is no longer shared"),
                                     protocol::NotInvited});
                 });
}

/// The invite is all the permission that is needed. A password only proves the right to an account's name.
void SharedMapService::identify(const ArrivalPtr& arrival, const Grant& grant) {
    const Account* account = m_accountService.snapshot()->find(arrival->hello.name);
    if (!account || arrival->hello.secret.isEmpty()) {
        admit(*arrival, grant, grant.role == collab::Owner);
        return;
    }
    const LoginThrottle::Attempt attempt{confusableSkeleton(cleanName(arrival->hello.name)),
                                         arrival->addressLimits->name, arrival->addressLimits->exempt,
                                         m_clock.time() * ticksPerSecond};
    const auto onVerified = [this, arrival, grant, alive = std::weak_ptr(m_isAlive)](PasswordCheck check) {
        if (alive.expired())
            return;
        if (check == PasswordCheck::Right)
            admit(*arrival, grant, true);
        else if (check == PasswordCheck::Wrong)
            arrival->reject(
                {phrase("that name belongs to an account, and the password is wrong"), protocol::WrongLogin});
        else
            arrival->reject({phrase("too many attempts: wait a minute"), protocol::Limit});
    };
    m_accountService.verify(attempt, account->passwordHash, arrival->hello.secret, onVerified);
}

void SharedMapService::admit(Arrival& arrival, const Grant& grant, bool mayUseAccountName) {
    constexpr int mostOnAServer = 256;
    if (!m_isOpen)
        return;
    const auto inThisMap =
        std::ranges::count_if(m_designers, [&](const auto& entry) { return entry.second.grant.map == grant.map; });
    // The owner must be able to come in and revoke the invite of those who have filled the map.
    if ((inThisMap >= collab::mostDesigners && grant.role != collab::Owner) || countOf(m_designers) >= mostOnAServer) {
        arrival.reject({phrase("the map has as many designers as it can take"), protocol::Full});
        return;
    }
    QString name = guestName(arrival.hello.name, [](const QString&) { return false; });
    if (!mayUseAccountName && m_accountService.snapshot()->findBySkeleton(confusableSkeleton(name)))
        name = phrase("%1 (guest)", name);
    Designer designer(std::move(arrival), grant, name, m_clock.now());
    if (const Ban* ban = banOf(Ban::Entry, designer)) {
        designer.channel().close(ban->explanation(), protocol::Banned);
        return;
    }
    designer.channel().send(
        protocol::Accept{.version = protocol::version, .name = name, .rules = rulesVersion, .server = m_config.name});
    designer.flush();
    ++m_lastDesigner;
    m_designers.emplace(m_lastDesigner, std::move(designer));
    m_callbacks.wake();
}

const Ban* SharedMapService::banOf(Ban::Kind kind, const Designer& designer) const {
    return m_accountService.snapshot()->banOf(kind, designer.accountSkeleton, designer.address, m_clock.time());
}

void SharedMapService::takeJoin(int id, Designer& designer, const collab::Join& join) {
    constexpr qsizetype replicaIdBytes = 16;
    if (designer.join || join.replica.size() != replicaIdBytes) {
        designer.channel().close(phrase("a designer must join once, with an id of 16 bytes"), protocol::Limit);
        return;
    }
    std::set<QString> taken;
    for (auto& [otherId, other] : m_designers) {
        if (otherId == id || !other.join || other.grant.map != designer.grant.map)
            continue;
        // What the earlier connection has yet to hand in will be sent again on this one.
        if (other.join->replica == join.replica) {
            other.channel().close(phrase("another connection has taken the place of this one"), protocol::Replaced);
            other.waiting.clear();
        } else if (!other.join->passing && !join.passing) {
            taken.insert(confusableSkeleton(other.name));
        }
    }
    const QString wanted = designer.name;
    for (int number = 2; taken.contains(confusableSkeleton(designer.name)); ++number)
        designer.name = wanted + u' ' + QString::number(number);
    designer.join = join;
    designer.presence = {id, designer.name, designer.grant.role};
    designer.waiting.emplace_back(join);
}

} // namespace fuseyard
