#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/login_table.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/hosting/match_server.h"

namespace fuseyard {
namespace {

Account accountOf(const Request& request) {
    const QString name = request.textOr("name", request.caller().account.name);
    const Account* account = request.accountService().snapshot()->find(name);
    if (!account)
        refuseRequest(phrase("there is no account \"%1\"", excerpt(name)));
    return *account;
}

/// Refuses the caller's own account, so that a mistake cannot leave a server without an administrator.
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
    request.accountService().hash(password, [request, then](const Result<QString>& hash) {
        if (hash)
            then(*hash);
        else
            request.refuse(hash.error());
    });
}

/// Asks for the password again, so that a connection that was left open is not enough to take an account over.
void withOwnPassword(const Request& request, const std::function<void()>& then) {
    const Caller& caller = request.caller();
    if (caller.account.id == 0)
        refuseRequest(phrase("you have no account"));
    const LoginThrottle::Attempt attempt{confusableSkeleton(caller.account.name),
                                         AddressRange::around(caller.address).toString(), true,
                                         request.server().time() * ticksPerSecond};
    const auto onVerified = [request, then](PasswordCheck login) {
        if (login == PasswordCheck::Right)
            then();
        else if (login == PasswordCheck::Wrong)
            request.refuse({phrase("the password is wrong")});
        else
            request.refuse({phrase("too many tries: wait a minute")});
    };
    request.accountService().verify(attempt, caller.account.passwordHash, request.text("password"), onVerified);
}

void storeHash(const Request& request, AccountId id, const QString& hash) {
    if (id == request.caller().account.id)
        request.caller().nextHash = hash;
    request.writeAndAcknowledge([id, hash](AccountStore& store) { store.setPasswordHash(id, hash); });
}

void eraseAccount(const Request& request, AccountId id) {
    request.writeAndAcknowledge([id](AccountStore& store) { store.removeAccount(id); });
}

void changePassword(const Request& request) {
    withOwnPassword(request, [request, password = newPasswordOf(request)] {
        withHash(request, password,
                 [request](const QString& hash) { storeHash(request, request.caller().account.id, hash); });
    });
}

void deleteOwnAccount(const Request& request) {
    withOwnPassword(request, [request] { eraseAccount(request, request.caller().account.id); });
}

void resetPassword(const Request& request) {
    withHash(request, newPasswordOf(request),
             [request, id = accountOf(request).id](const QString& hash) { storeHash(request, id, hash); });
}

void removeAccount(const Request& request) {
    eraseAccount(request, otherAccountOf(request).id);
}

void addAccount(const Request& request) {
    Account wanted;
    wanted.name = valueOrThrow(accountName(request.text("name")));
    wanted.role = valueOrThrow(parseRole(request.textOr("role", "player")));
    wanted.madeAt = request.server().time();
    const auto onStored = [request](const Result<bool>& added) {
        if (!added)
            request.refuse(added.error());
        else if (!*added)
            request.refuse({phrase("that name is taken")});
        else
            request.answer();
    };
    withHash(request, newPasswordOf(request), [request, wanted, onStored](const QString& hash) {
        Account account = wanted;
        account.passwordHash = hash;
        request.accountService().write([account](AccountStore& store) { return store.addAccount(account); }, onStored);
    });
}

void setRole(const Request& request) {
    const AccountId id = otherAccountOf(request).id;
    const Role role = valueOrThrow(parseRole(request.text("role")));
    request.writeAndAcknowledge([id, role](AccountStore& store) { store.setRole(id, role); });
}

void queryAccounts(const Request& request) {
    request.accountService().read(
        [page = request.page()](AccountStore& store) { return QJsonObject{{"accounts", store.accounts(page)}}; },
        request.answering());
}

void queryProfile(const Request& request) {
    request.accountService().read(
        [account = accountOf(request)](AccountStore& store) {
            return QJsonObject{{"name", account.name}, {"modes", store.profile(account.id)}};
        },
        request.answering());
}

void rememberLogin(const Request& request) {
    // Otherwise a stolen token could be traded for a new one, and so outlast being revoked.
    if (!request.caller().gavePassword)
        refuseRequest(phrase("only a login with the password can be remembered"));
    const QString token = QString::fromLatin1((newToken() + newToken()).toHex());
    const auto store = [account = request.caller().account, token,
                        now = request.server().time()](AccountStore& accounts) {
        LoginTable(accounts.database()).add(account, token, now);
        return true;
    };
    request.accountService().write(store, [request, token](const Result<bool>& stored) {
        request.answering()(stored.map([&](bool) { return QJsonObject{{"token", token}}; }));
    });
}

void revokeLoginsOf(const Request& request, AccountId id) {
    request.writeAndAcknowledge([id](AccountStore& store) { LoginTable(store.database()).revokeAll(id); });
}

/// Revokes the token that is given, or else all of the caller's.
void forgetLogin(const Request& request) {
    const AccountId id = request.caller().account.id;
    if (!request.has("token")) {
        revokeLoginsOf(request, id);
        return;
    }
    request.writeAndAcknowledge(
        [id, token = request.text("token")](AccountStore& store) { LoginTable(store.database()).revoke(id, token); });
}

void revokeLogins(const Request& request) {
    revokeLoginsOf(request, accountOf(request).id);
}

} // namespace

std::span<const ServerCommand> accountCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"profile", Role::Guest, Query, "[name]", "An account's totals in each mode", queryProfile},
        ServerCommand{"change-password", Role::Player, Action, "password new-password", nullptr, changePassword},
        ServerCommand{"delete-account", Role::Player, Action, "password", nullptr, deleteOwnAccount},
        ServerCommand{"remember-login", Role::Player, Action, "", nullptr, rememberLogin},
        ServerCommand{"forget-login", Role::Player, Action, "", nullptr, forgetLogin},
        ServerCommand{"accounts", Role::Moderator, Query, "[search]", "The accounts, the newest first", queryAccounts},
        ServerCommand{"add-account", Role::Administrator, Action, "name [role] new-password", "Make an account",
                      addAccount},
        ServerCommand{"reset-password", Role::Administrator, Action, "name new-password",
                      "Give an account a new password", resetPassword},
        ServerCommand{"revoke-logins", Role::Administrator, Action, "name",
                      "Make every computer ask for an account's password again", revokeLogins},
        ServerCommand{"set-role", Role::Administrator, Action, "name role",
                      "Make an account a player, moderator or administrator", setRole},
        ServerCommand{"remove-account", Role::Administrator, Action, "name", "Delete an account and its profile",
                      removeAccount},
    };
    return commands;
}

} // namespace fuseyard
