#include "app/cli/commands.h"
#include "app/cli/password_prompt.h"
#include "hostpanel/accounts/account_store.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/admin/backup.h"
#include "hostpanel/server/config/config_file.h"

#include <QDateTime>
#include <QDir>

// These commands work on a server's data folder directly, even while the server runs.
namespace fuseyard::cli {
namespace {

Result<QString> askAndHashPassword() {
    const Result<QString> password = askNewPassword("FUSEYARD_PASSWORD");
    if (!password)
        return failure(password.error());
    // Someone who can write the data folder is trusted to choose a short password, and is only warned.
    if (const auto acceptable = checkPassword(*password, 1); !acceptable)
        return failure(acceptable.error());
    if (!checkPassword(*password))
        printWarnings({{phrase("a password of fewer than %1 characters is easy to guess", shortestPassword)}});
    return hashPassword(*password);
}

/// Prints why the action is declined, and returns false for the caller to pass on.
bool decline(const QString& cause) {
    reportError({cause});
    return false;
}

// The functions below return false if they have declined the action, and an error if their input is bad.

Result<bool> addAccount(AccountStore& store, const QString& wantedName, Role role) {
    const auto name = accountName(wantedName);
    if (!name)
        return failure(name.error());
    const AccountSnapshotPtr snapshot = store.snapshot();
    if (const Account* existing = snapshot->find(wantedName))
        return decline(phrase("that name is taken, by \"%1\"", existing->name));
    const Result<QString> hash = askAndHashPassword();
    if (!hash)
        return failure(hash.error());
    if (!store.addAccount({0, *name, role, *hash, QDateTime::currentSecsSinceEpoch()}))
        return decline(phrase("that name is taken"));
    return true;
}

Result<bool> changeAccount(AccountStore& store, const Arguments& arguments, Role role) {
    if (arguments.subcommand == "add")
        return addAccount(store, arguments.user, role);
    const AccountSnapshotPtr snapshot = store.snapshot();
    const Account* account = snapshot->find(arguments.user);
    if (!account)
        return decline(phrase("there is no account \"%1\"", excerpt(arguments.user)));
    if (arguments.subcommand == "remove") {
        store.removeAccount(account->id);
    } else if (arguments.subcommand == "role") {
        store.setRole(account->id, role);
    } else {
        Q_ASSERT(arguments.subcommand == "reset");
        const Result<QString> hash = askAndHashPassword();
        if (!hash)
            return failure(hash.error());
        store.setPasswordHash(account->id, *hash);
    }
    return true;
}

Result<bool> importAccounts(const QDir& folder, const QString& url) {
    if (url.isEmpty())
        return failure(phrase("the settings name no database to import into"),
                       phrase("Set \"database\" in config.yaml"));
    if (!folder.exists(databaseName))
        return failure({phrase("there is no such file"), {}, folder.filePath(databaseName)});
    AccountStore source(folder.path());
    // Entries that are still in the journal follow at the next start, because the ids stay the same.
    const bool taken = AccountStore(folder.path(), url).importFrom(source);
    if (!taken)
        return decline(phrase("the PostgreSQL database is not empty, so nothing was imported"));
    return true;
}

void addAuditEntry(AccountStore& store, const Arguments& arguments, Role role) {
    QString detail = "name: " + cleanName(arguments.user);
    if (!arguments.role.isEmpty())
        detail += ", role: " + nameOf(role);
    const AuditEntry entry{phrase("the command line"), {}, "account " + arguments.subcommand, detail};
    store.add(HistoryEntry::of(entry, QDateTime::currentSecsSinceEpoch()));
}

void listAccounts(AccountStore& store, bool asJson) {
    if (asJson) {
        print(QJsonObject{{"accounts", store.accounts({std::numeric_limits<int>::max()})}});
        return;
    }
    const AccountSnapshotPtr snapshot = store.snapshot();
    for (const Account& account : snapshot->accounts())
        print(nameOf(account.role).leftJustified(15) + account.name);
}

Result<bool> runAccountAction(const Arguments& arguments, Role role) {
    const auto config = loadServerConfig(dataFolderOf(arguments), arguments.config);
    if (!config)
        return failure(config.error());
    if (arguments.subcommand == "import")
        return importAccounts(dataFolderOf(arguments), config->database);
    AccountStore store(dataFolderOf(arguments), config->database);
    if (arguments.subcommand == "list") {
        listAccounts(store, arguments.json);
        return true;
    }
    Result<bool> changed = changeAccount(store, arguments, role);
    if (changed.value_or(false))
        addAuditEntry(store, arguments, role);
    return changed;
}

} // namespace

ExitStatus runAccount(const Arguments& arguments) {
    const QDir folder(dataFolderOf(arguments));
    const auto role = parseRole(arguments.role.isEmpty() ? "player" : arguments.role);
    if (!role)
        return reportError(role.error());
    if (arguments.subcommand == "add")
        QDir().mkpath(folder.path());
    if (!folder.exists())
        return reportError({phrase("there is no such folder"), {}, folder.path()});
    const auto done = attempt([&] {
                          return runAccountAction(arguments, *role);
                      }).and_then([](const Result<bool>& inner) { return inner; });
    if (!done)
        return reportError(done.error());
    return *done ? Success : AnswerIsNo;
}

ExitStatus runBackup(const Arguments& arguments) {
    // An error in the config must not prevent a backup.
    const ServerConfig config = loadServerConfig(dataFolderOf(arguments), arguments.config).value_or(ServerConfig());
    const auto warnings = backUp(dataFolderOf(arguments), config, {arguments.config}, arguments.output);
    if (!warnings)
        return reportError(warnings.error());
    printWarnings(*warnings);
    return Success;
}

} // namespace fuseyard::cli
