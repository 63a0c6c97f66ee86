#include "app/cli/commands.h"
#include "app/cli/password_prompt.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/accounts/store.h"
#include "hostpanel/server/operations/backup.h"

#include <QDateTime>
#include <QDir>

/// The commands that work on a server's data folder, also while the server runs.
namespace fuseyard::cli {
namespace {

Result<QString> newHash() {
    return askNewPassword("FUSEYARD_PASSWORD").and_then([](const QString& password) {
        // Whoever can write the folder may know best.
        if (const auto sound = checkPassword(password); !sound && checkPassword(password, 1))
            warn({{phrase("a password of fewer than %1 characters is easy to guess", shortestPassword)}});
        return checkPassword(password, 1).and_then([&] { return hashPassword(password); });
    });
}

/// False when the answer is no, which has been told.
Result<bool> changeAccount(Store& store, const Arguments& arguments, Role role) {
    const auto no = [](const QString& cause) { return refuse({cause}), false; };
    const AccountSnapshotPtr roll = store.roll();
    const Account* account = roll->find(arguments.user);
    if (arguments.command == "add") {
        const auto name = accountName(arguments.user);
        if (name && account)
            return no(phrase("that name is taken, by \"%1\"", account->name));
        return name.and_then([](const QString&) { return newHash(); }).map([&](const QString& hash) {
            return store.addAccount({0, *name, role, hash, QDateTime::currentSecsSinceEpoch()}) ||
                   no(phrase("that name is taken"));
        });
    }
    if (!account)
        return no(phrase("there is no account \"%1\"", excerpt(arguments.user)));
    if (arguments.command == "remove")
        return store.removeAccount(account->id), true;
    if (arguments.command == "role")
        return store.setRole(account->id, role), true;
    return newHash().map([&](const QString& hash) { return store.setPasswordHash(account->id, hash), true; });
}

Result<bool> importAccounts(const QDir& folder, const QString& url) {
    if (url.isEmpty())
        return failure(phrase("the settings name no database to import into"),
                       phrase("Set \"database\" in config.yaml"));
    if (!folder.exists(databaseName))
        return failure({phrase("there is no such file"), {}, folder.filePath(databaseName)});
    Store source(folder.path());
    // What is still in the journal follows at the next start, as the ids stay the same.
    const bool taken = Store(folder.path(), url).takeOver(source);
    if (!taken)
        refuse({phrase("the PostgreSQL database is not empty, so nothing was imported")});
    return taken;
}

Result<bool> workOnAccounts(const Arguments& arguments, Role role) {
    const auto config = configOf(dataFolderOf(arguments), arguments.config);
    if (!config)
        return failure(config.error());
    if (arguments.command == "import")
        return importAccounts(dataFolderOf(arguments), config->database);
    Store store(dataFolderOf(arguments), config->database);
    if (arguments.command != "list") {
        return changeAccount(store, arguments, role).map([&](bool changed) {
            const QString detail = "name: " + cleanName(arguments.user) +
                                   (arguments.role.isEmpty() ? QString() : ", role: " + nameOf(role));
            if (changed)
                store.add(
                    HistoryEntry::of(AuditEntry{phrase("the command line"), {}, "account " + arguments.command, detail},
                                     QDateTime::currentSecsSinceEpoch()));
            return changed;
        });
    }
    if (arguments.json)
        print(QJsonObject{{"accounts", store.accounts({std::numeric_limits<int>::max()})}});
    else
        for (const AccountSnapshotPtr roll = store.roll(); const Account& account : roll->accounts())
            print(nameOf(account.role).leftJustified(15) + account.name);
    return true;
}

} // namespace

ExitStatus runAccount(const Arguments& arguments) {
    const QDir folder(dataFolderOf(arguments));
    const auto role = parseRole(arguments.role.isEmpty() ? "player" : arguments.role);
    if (!role)
        return refuse(role.error());
    if (arguments.command == "add" ? !QDir().mkpath(folder.path()) : !folder.exists())
        return refuse({phrase("there is no such folder"), {}, folder.path()});
    const auto done = attempt([&] { return workOnAccounts(arguments, *role); }).and_then([](const Result<bool>& inner) {
        return inner;
    });
    return !done ? refuse(done.error()) : *done ? Success : AnswerIsNo;
}

ExitStatus runBackup(const Arguments& arguments) {
    // A config with a fault must not stand in the way of a backup.
    const ServerConfig config = configOf(dataFolderOf(arguments), arguments.config).value_or(ServerConfig());
    const auto warnings = backUp(dataFolderOf(arguments), config, {arguments.config}, arguments.output);
    if (!warnings)
        return refuse(warnings.error());
    warn(*warnings);
    return Success;
}

} // namespace fuseyard::cli
