#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/admin/backup.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/admin/restore.h"
#include "hostpanel/server/hosting/config_service.h"
#include "hostpanel/server/hosting/match_server.h"

#include <QDir>

namespace fuseyard {
namespace {

void makeBackup(const Request& request) {
    const Services& services = request.services();
    const QStringList needed{services.config.file().path(), services.options.mapsFolder};
    const auto copy = [dataFolder = services.options.dataFolder, config = request.server().config(), needed] {
        const QString target = QDir(dataFolder).absoluteFilePath(backupsName + ('/' + newBackupName()));
        return backUp(dataFolder, config, needed, target).map([&](const Warnings& warnings) {
            QJsonArray texts;
            for (const Diagnostic& warning : warnings)
                texts << warning.toString();
            return QJsonObject{{"folder", target}, {"warnings", texts}};
        });
    };
    services.fileWorker.run(copy, request.answering());
}

/// Returns the folders in which a server could start, the newest first.
QFileInfoList backupsIn(const QString& dataFolder) {
    QFileInfoList folders =
        QDir(dataFolder + '/' + backupsName).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    folders.removeIf([](const QFileInfo& folder) {
        return folder.fileName().contains(".partial-") || !QDir(folder.filePath()).exists(databaseName);
    });
    return folders;
}

void queryBackups(const Request& request) {
    const auto list = [dataFolder = request.services().options.dataFolder]() -> Result<QJsonObject> {
        QJsonArray backups;
        for (const QFileInfo& folder : backupsIn(dataFolder))
            backups << QJsonObject{{"name", folder.fileName()},
                                   {"made_at", isoTimeText(folder.lastModified().toSecsSinceEpoch())}};
        return QJsonObject{{"backups", backups}};
    };
    request.services().fileWorker.run(list, request.answering());
}

void restoreBackup(const Request& request) {
    const Services& services = request.services();
    const ServerConfig& config = request.server().config();
    if (!config.database.isEmpty())
        refuseRequest(phrase("the accounts are in PostgreSQL, so restore them with pg_restore"));
    // A new server has not been given a name, and takes the backup's.
    const QString nameToKeep = config.name != services.options.defaults.name ? config.name : QString();
    const auto stage = [dataFolder = services.options.dataFolder, name = request.text("backup"),
                        nameToKeep]() -> Result<> {
        for (const QFileInfo& folder : backupsIn(dataFolder))
            if (folder.fileName() == name)
                return stageRestore(dataFolder, folder.filePath(), nameToKeep);
        return failure(phrase("there is no backup \"%1\"", excerpt(name)));
    };
    services.fileWorker.run(stage, [request](const Result<>& staged) {
        request.acknowledge(staged.and_then(request.services().applyRestore));
    });
}

} // namespace

std::span<const ServerCommand> backupCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"backup", Role::Administrator, Action, "", "Copy the data folder into its backups/", makeBackup},
        ServerCommand{"backups", Role::Administrator, Query, "", "The backups there, the newest first", queryBackups},
        ServerCommand{"restore", Role::Administrator, Action, "backup",
                      "Go back to one of them; what the server has now becomes a backup", restoreBackup},
    };
    return commands;
}

} // namespace fuseyard
