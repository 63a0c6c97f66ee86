#include "hostpanel/server/admin/restore.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"
#include "hostpanel/accounts/account_store.h"
#include "hostpanel/accounts/journal.h"
#include "hostpanel/server/admin/backup.h"
#include "hostpanel/server/config/config_editing.h"
#include "hostpanel/server/config/config_file.h"
#include "hostpanel/server/hosting/state_service.h"
#include "hostpanel/server/sharing/shared_map_store.h"

#include <QDir>

namespace fuseyard {
namespace {

// The copy of the backup has these names in turn, inside the folder of backups, which no backup includes.
constexpr auto copyingName = ".restore-copying";
constexpr auto stagedName = ".restore-staged";
constexpr auto arrivingName = ".restore-arriving";
/// The server's old files gather here.
constexpr auto departingName = ".restore-departing";

/// A data folder may also hold files that are not the server's.
QStringList serverFileNames() {
    const QString database = databaseName;
    return {"config.yaml",     "config.used",     "identity.pem",  database,      database + "-wal",
            database + "-shm", journalName,       "uploads",       "submissions", "rotation.yaml",
            "recordings",      storedMatchesName, tournamentsName, sharedMapsName};
}

Result<> moveEntry(const QString& from, const QString& to) {
    if (!QDir().rename(from, to))
        return failure({phrase("cannot be moved to %1", to), {}, from});
    return {};
}

/// It leaves out those that `to` has already.
Result<> moveEntries(const QStringList& names, const QDir& from, const QDir& to) {
    QDir().mkpath(to.path());
    for (const QString& name : names)
        if (from.exists(name) && !to.exists(name))
            if (Result<> moved = moveEntry(from.filePath(name), to.filePath(name)); !moved)
                return moved;
    return {};
}

Result<> prepareConfig(const QDir& data, const QDir& copy, const QString& serverName) {
    const QDir& source = copy.exists("config.yaml") ? copy : data;
    if (!source.exists("config.yaml"))
        return {};
    return readPlainFile(source.filePath("config.yaml"))
        .and_then([&](const QByteArray& text) {
            return serverName.isEmpty() ? Result<QByteArray>(text) : withConfigValue(text, "name", serverName);
        })
        .and_then(
            [&](const QByteArray& text) { return writeFile(copy.filePath("config.yaml"), text, Readers::Owner); });
}

Result<> checkCopy(const QDir& copy) {
    const Result<ServerConfig> config = loadServerConfig(copy.path(), {});
    if (!config)
        return failure(config.error());
    if (!config->database.isEmpty())
        return failure(phrase("that backup's accounts are in PostgreSQL, so restore them with pg_restore"));
    return attempt([&] { AccountStore(copy.path()).snapshot(); });
}

} // namespace

Result<> stageRestore(const QString& dataFolder, const QString& backup, const QString& serverName) {
    const QDir backups(dataFolder + '/' + backupsName);
    if (backups.exists(stagedName) || backups.exists(arrivingName))
        return failure(phrase("another backup is being restored"));
    QDir copy(backups.absoluteFilePath(copyingName));
    copy.removeRecursively();
    Result<> staged = copyBackup(backup, copy.path())
                          .and_then([&] { return prepareConfig(dataFolder, copy, serverName); })
                          .and_then([&] { return checkCopy(copy); })
                          .and_then([&] { return moveEntry(copy.path(), backups.filePath(stagedName)); });
    copy.removeRecursively();
    return staged;
}

Result<> finishRestore(const QString& dataFolder) {
    const QDir backups(dataFolder + '/' + backupsName);
    QDir arriving(backups.filePath(arrivingName));
    if (backups.exists(stagedName)) {
        Result<> cleared = moveEntries(serverFileNames(), dataFolder, backups.filePath(departingName)).and_then([&] {
            return moveEntry(backups.filePath(stagedName), arriving.path());
        });
        if (!cleared)
            return cleared;
    }
    if (!backups.exists(arrivingName))
        return {};
    Result<> moved = moveEntries(serverFileNames(), arriving, dataFolder);
    const QDir maps(arriving.filePath("maps"));
    if (moved && maps.exists())
        moved = moveEntries(maps.entryList(QDir::AllEntries | QDir::NoDotAndDotDot), maps, dataFolder + "/maps");
    if (moved && backups.exists(departingName))
        moved = moveEntry(backups.filePath(departingName), backups.filePath(newBackupName() + "-before-restore"));
    if (moved)
        arriving.removeRecursively();
    return moved;
}

} // namespace fuseyard
