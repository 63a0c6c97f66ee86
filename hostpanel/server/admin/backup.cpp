#include "hostpanel/server/admin/backup.h"

#include "hostpanel/accounts/account_store.h"
#include "hostpanel/server/state/data_folder_lock.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

namespace fuseyard {
namespace {

constexpr int deepestFolder = 32;

/// QFile::copy would ignore a failure to bring the copy onto the disk. A file that has vanished meanwhile is left out.
Result<> copyFile(const QFileInfo& from, const QString& to) {
    constexpr qint64 partSize = 1 << 20;
    QFile source(from.filePath());
    QSaveFile copy(to);
    const auto fault = [&](const QFileDevice& file) {
        return failure({phrase("cannot be copied: %1", file.errorString()), {}, from.filePath()});
    };
    if (!source.open(QIODevice::ReadOnly))
        return source.exists() ? fault(source) : Result<>();
    if (!copy.open(QIODevice::WriteOnly))
        return fault(copy);
    while (!source.atEnd()) {
        const QByteArray part = source.read(partSize);
        if (source.error() != QFile::NoError)
            return fault(source);
        if (copy.write(part) != part.size() || !copy.flush())
            return fault(copy);
    }
    copy.setPermissions(source.permissions());
    // The time decides which of two maps with one name counts.
    copy.setFileTime(from.lastModified(), QFileDevice::FileModificationTime);
    return copy.commit() ? Result<>() : fault(copy);
}

/// It follows links, because a backup must not depend on the files that it is to outlast.
Result<> copyTree(const QDir& from, const QDir& to, const std::function<bool(const QFileInfo&)>& isSkipped,
                  int depthLeft) {
    if (depthLeft == 0)
        return failure({phrase("its folders are nested too deeply, or link in a circle"), {}, from.path()});
    if (!from.isReadable() || !QDir().mkpath(to.path()))
        return failure({phrase("cannot be copied"), {}, from.path()});
    for (const QFileInfo& entry : from.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        const QString copy = to.filePath(entry.fileName());
        if (isSkipped(entry))
            continue;
        auto copied =
            entry.isDir() ? copyTree(entry.filePath(), copy, isSkipped, depthLeft - 1) : copyFile(entry, copy);
        if (!copied)
            return copied;
    }
    return {};
}

Warnings warningsForWhatIsLeftOut(const QDir& data, const ServerConfig& config, const QStringList& needed) {
    Warnings found;
    if (!config.database.isEmpty())
        found.push_back({phrase("accounts, bans and results are in PostgreSQL, and so not in the backup"),
                         phrase("Back them up with pg_dump")});
    for (const QString& file : needed + QStringList{config.certificate, config.privateKey})
        if (!file.isEmpty() && !QDir::cleanPath(QFileInfo(file).absoluteFilePath()).startsWith(data.path() + '/'))
            found.push_back({phrase("is outside the data folder, and so not in the backup"), {}, file});
    return found;
}

} // namespace

QString newBackupName() {
    return QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd-HHmmss-zzz");
}

Result<Warnings> backUp(const QString& dataFolder, const ServerConfig& config, const QStringList& needed,
                        const QString& target) {
    const QDir data(QDir::cleanPath(QDir(dataFolder).absolutePath()));
    const QString place = QDir::cleanPath(QDir(target).absolutePath());
    if (!data.exists(databaseName) && (config.database.isEmpty() || !data.exists()))
        return failure({phrase("is not a server's data folder: it has no %1", databaseName), {}, dataFolder});
    if (QFileInfo::exists(place) &&
        !(QFileInfo(place).isDir() && QDir(place).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)))
        return failure({phrase("exists already"), phrase("Name a new folder"), target});
    // A server would start on such a copy with no password.
    const QFileInfo settings(data.filePath("config.yaml"));
    if (settings.isSymLink() && !settings.exists())
        return failure({phrase("is a link that leads nowhere"), {}, settings.filePath()});
    QDir().mkpath(QFileInfo(place).path());
    // A temporary folder is readable only by its owner, as a backup should be.
    QTemporaryDir partial(place + ".partial-XXXXXX");
    if (!partial.isValid())
        return failure({phrase("cannot be written: %1", partial.errorString()), {}, target});

    const auto isSkipped = [&](const QFileInfo& entry) {
        const bool isTheCopy = entry == QFileInfo(partial.path()) || entry == QFileInfo(place);
        const QString name = entry.fileName();
        const bool isLeftOut = name.startsWith(databaseName) || name == backupsName || name == DataFolderLock::fileName;
        return isTheCopy || (isLeftOut && entry.path() == data.path());
    };
    // The database comes last, so a result that leaves the journal meanwhile is in one of the two.
    const Result<> copied = copyTree(data, partial.path(), isSkipped, deepestFolder).and_then([&] {
        return attempt([&] {
            if (data.exists(databaseName))
                Database(data.filePath(databaseName)).copyTo(partial.filePath(databaseName));
        });
    });
    if (!copied)
        return failure(copied.error());
    QFile::setPermissions(partial.filePath(databaseName), QFile::ReadOwner | QFile::WriteOwner);
    QDir().rmdir(place);
    if (!QDir().rename(partial.path(), place))
        return failure({phrase("cannot be written"), {}, target});
    partial.setAutoRemove(false);
    return warningsForWhatIsLeftOut(data, config, needed);
}

Result<> copyBackup(const QString& backup, const QString& target) {
    if (!QDir(backup).exists(databaseName))
        return failure({phrase("is not a backup: it has no %1", databaseName), {}, backup});
    QDir().mkpath(target);
    QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return copyTree(backup, target, [](const QFileInfo&) { return false; }, deepestFolder);
}

} // namespace fuseyard
