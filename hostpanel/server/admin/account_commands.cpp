#include "gamecore/rules/game.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/server.h"

namespace fuseyard {
namespace {

Account accountOf(const Request& request) {
    const QString name = request.textOr("name", request.caller().account.name);
    const Account* account = request.server().registry().roll()->find(name);
    if (!account)
        refuseRequest(phrase("there is no account \"%1\"", excerpt(name)));
    return *account;
}

/// So that an administrator cannot leave a server without one by a slip.
Account otherAccountOf(const Request& request) {
    Account account = accountOf(request);
    if (account.id == request.caller().account.id)
        refuseRequest(phrase("that is your own account"));
    return account;
}

QString newPasswordOf(const Request& request) {
    QString password = request.text("new-password");
    if (const auto checked = checkPassword(password); !checked)
        refuseRequest(checked.error().cause);
    return password;
}

void withHash(const Request& request, const QString& password, const std::function<void(const QString&)>& then) {
    request.server().registry().hash(
        password, [request, then](const Result<QString>& hash) { hash ? then(*hash) : request.refuse(hash.error()); });
}

/// A connection that was left open is not enough to take an account over.
void withOwnPassword(const Request& request, const std::function<void()>& then) {
    const Caller& caller = request.caller();
    if (caller.account.id == 0)
        refuseRequest(phrase("you have no account"));
    const LoginThrottle::Attempt attempt{confusableSkeleton(caller.account.name),
                                         AddressRange::around(caller.address).toString(), true,
                                         request.server().matches().time() * ticksPerSecond};
    request.server().registry().verify(
        attempt, caller.account.passwordHash, request.text("password"), [request, then](Registry::Login login) {
            if (login == Registry::Login::Right)
                return then();
            request.refuse({login == Registry::Login::Wrong ? phrase("the password is wrong")
                                                            : phrase("too many tries: wait a minute")});
        });
}

void storeHash(const Request& request, AccountId id, const QString& hash) {
    if (id == request.caller().account.id)
        request.caller().nextHash = hash;
    request.server().registry().write([id, hash](Store& store) { return store.setPasswordHash(id, hash), true; },
                                      request.acknowledging<bool>());
}

void erase(const Request& request, AccountId id) {
    request.server().registry().write([id](Store& store) { return store.removeAccount(id), true; },
                                      request.acknowledging<bool>());
}

void changePassword(const Request& request) {
    withOwnPassword(request, [request, password = newPasswordOf(request)] {
        withHash(request, password,
                 [request](const QString& hash) { storeHash(request, request.caller().account.id, hash); });
    });
}

void deleteOwnAccount(const Request& request) {
    withOwnPassword(request, [request] { erase(request, request.caller().account.id); });
}

void resetPassword(const Request& request) {
    withHash(request, newPasswordOf(request),
             [request, id = accountOf(request).id](const QString& hash) { storeHash(request, id, hash); });
}

void removeAccount(const Request& request) {
    erase(request, otherAccountOf(request).id);
}

void addAccount(const Request& request) {
    const Account wanted{0,
                         valueOrRefuse(accountName(request.text("name"))),
                         valueOrRefuse(parseRole(request.textOr("role", "player"))),
                         {},
                         request.server().matches().time()};
    withHash(request, newPasswordOf(request), [request, wanted](const QString& hash) {
        Account account = wanted;
        account.passwordHash = hash;
        request.server().registry().write([account](Store& store) { return store.addAccount(account); },
                                          [request](const Result<bool>& added) {
                                              request.acknowledging<bool>()(
                                                  added == false ? failure(phrase("that name is taken")) : added);
                                          });
    });
}

void setRole(const Request& request) {
    const AccountId id = otherAccountOf(request).id;
    const Role role = valueOrRefuse(parseRole(request.text("role")));
    request.server().registry().write([id, role](Store& store) { return store.setRole(id, role), true; },
                                      request.acknowledging<bool>());
}

void tellAccounts(const Request& request) {
    request.server().registry().read(
        [page = request.page()](Store& store) { return QJsonObject{{"accounts", store.accounts(page)}}; },
        request.answering());
}

void tellProfile(const Request& request) {
    request.server().registry().read(
        [account = accountOf(request)](Store& store) {
            return QJsonObject{{"name", account.name}, {"modes", store.profile(account.id)}};
        },
        request.answering());
}

void tellLeaderboard(const Request& request) {
    QStringList modes;
    for (const Game* game : allGames())
        for (const Mode* mode : game->modes())
            modes << mode->name;
    const QString mode = request.textOr("mode", modes.front());
    if (!modes.contains(mode))
        refuseRequest(phrase("the modes are %1", modes.join(", ")));
    const int most = request.caller().account.role >= Role::Moderator ? 2000 : 100;
    const bool byTime = findMode(mode)->ranksByTime();
    request.server().registry().read(
        [mode, byTime, limit = std::min(request.page().limit, most)](Store& store) {
            const Store::Tiebreak tiebreak = byTime ? Store::Tiebreak::Times : Store::Tiebreak::Points;
            return QJsonObject{{"mode", mode},
                               {"ranked_by", rankedByName(byTime)},
                               {"leaders", store.leaderboard(mode, limit, tiebreak)}};
        },
        request.answering());
}

using enum ServerCommand::Kind;

constexpr std::array accountTable{
    ServerCommand{"leaderboard", Role::Guest, Query, "[mode]",
                  "Accounts by their wins, then their points or their times", tellLeaderboard},
    ServerCommand{"profile", Role::Guest, Query, "[name]", "An account's totals in each mode", tellProfile},
    ServerCommand{"change-password", Role::Player, AuditEntry, "password new-password", nullptr, changePassword},
    ServerCommand{"delete-account", Role::Player, AuditEntry, "password", nullptr, deleteOwnAccount},
    ServerCommand{"accounts", Role::Moderator, Query, "[search]", "The accounts, the newest first", tellAccounts},
    ServerCommand{"add-account", Role::Administrator, AuditEntry, "name [role] new-password", "Make an account",
                  addAccount},
    ServerCommand{"reset-password", Role::Administrator, AuditEntry, "name new-password",
                  "Give an account a new password", resetPassword},
    ServerCommand{"set-role", Role::Administrator, AuditEntry, "name role",
                  "Make it a player, moderator or administrator", setRole},
    ServerCommand{"remove-account", Role::Administrator, AuditEntry, "name", "Delete it, with its profile",
                  removeAccount},
};

} // namespace

std::span<const ServerCommand> accountCommands() {
    return accountTable;
}

} // namespace fuseyard
