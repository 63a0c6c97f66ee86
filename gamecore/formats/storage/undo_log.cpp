#include "gamecore/formats/storage/undo_log.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/storage/durable_io.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace fuseyard::storage {
namespace {

constexpr auto prefix = ".fuseyard-save";
constexpr int formatVersion = 1;

QString logPathIn(const QString& folder) {
    return QDir(folder).filePath(prefix + QString(".json"));
}

/// Returns no bytes for a file that cannot be read.
QByteArray contentOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Returns whether `content` could be left by overwriting `before` with `after`, or by undoing that, if either stopped
/// halfway.
bool isPartlyOverwritten(const QByteArray& content, const QByteArray& before, const QByteArray& after) {
    const auto agreesWith = [&](const QByteArray& version, qsizetype place) {
        return place < version.size() && version[place] == content[place];
    };
    for (qsizetype place = 0; place < content.size(); ++place)
        if (!agreesWith(before, place) && !agreesWith(after, place))
            return false;
    return content.size() >= std::min(before.size(), after.size());
}

Result<> removeFile(const QString& path) {
    if (QFile file(path); !file.remove())
        return cannotWrite(path, file.errorString());
    return {};
}

Result<> undoEntry(const UndoLog& log, int index) {
    const UndoLog::Entry& entry = at(log.entries, index);
    const QString target = log.targetOf(index);
    const QString oldCopy = log.oldCopyOf(index);
    if (QFileInfo(target).isSymbolicLink())
        return {};
    const bool exists = QFileInfo::exists(target);
    const QByteArray content = contentOf(target);
    // A file is rolled back only if it is as the save left it. Otherwise another program has changed it since.
    const bool isAsSaved = entry.digest.isEmpty() ? !exists : exists && UndoLog::digestOf(content) == entry.digest;
    if (!entry.existed) {
        if (isAsSaved && exists)
            return removeFile(target);
        return {};
    }
    if (!QFileInfo::exists(oldCopy))
        return {};
    if (!entry.inPlace) {
        if (isAsSaved)
            return moveFile(oldCopy, target);
        return {};
    }
    const QByteArray before = contentOf(oldCopy);
    const bool touched = isAsSaved || isPartlyOverwritten(content, before, contentOf(log.newCopyOf(index)));
    if (touched && content != before)
        return overwrite(target, before);
    return {};
}

} // namespace

Result<> moveFile(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    if (error)
        return cannotWrite(to, QString::fromStdString(error.message()));
    return {};
}

QString UndoLog::lockPathIn(const QString& folder) {
    return QDir(folder).filePath(prefix + QString(".lock"));
}

bool UndoLog::existsIn(const QString& folder) {
    return QFileInfo::exists(logPathIn(folder));
}

std::optional<UndoLog> UndoLog::readFrom(const QString& folder) {
    const QJsonObject json = QJsonDocument::fromJson(contentOf(logPathIn(folder))).object();
    UndoLog log{folder, json["token"].toString(), {}};
    for (const QJsonValueConstRef each : json["folders"].toArray())
        log.folders << QDir::cleanPath(QDir(folder).absoluteFilePath(each.toString()));
    for (const QJsonValueConstRef each : json["files"].toArray()) {
        const QJsonObject file = each.toObject();
        const QString name = file["name"].toString();
        if (QFileInfo(name).fileName() != name)
            return std::nullopt;
        log.entries.push_back({name, file["existed"].toBool(), file["in-place"].toBool(),
                               QByteArray::fromHex(file["sha256"].toString().toUtf8())});
    }
    if (json["format"].toInt() != formatVersion || log.folders.isEmpty())
        return std::nullopt;
    return log;
}

QByteArray UndoLog::digestOf(const QByteArray& content) {
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256);
}

void UndoLog::cleanUp(const QString& folder) {
    QDir place(folder);
    const QStringList patterns{prefix + QString("-*"), prefix + QString(".json*")};
    for (const QString& name : place.entryList(patterns, QDir::Files | QDir::Hidden))
        place.remove(name);
}

QString UndoLog::targetOf(int index) const {
    return QDir(folder).filePath(at(entries, index).name);
}

QString UndoLog::newCopyOf(int index) const {
    return QDir(folder).filePath(QString("%1-%2.new").arg(prefix).arg(index));
}

QString UndoLog::oldCopyOf(int index) const {
    return QDir(folder).filePath(QString("%1-%2.old").arg(prefix).arg(index));
}

Result<> UndoLog::write() const {
    QJsonArray places;
    for (const QString& each : folders)
        places << QDir(folder).relativeFilePath(each);
    QJsonArray files;
    for (const Entry& entry : entries)
        files << QJsonObject{{"name", entry.name},
                             {"existed", entry.existed},
                             {"in-place", entry.inPlace},
                             {"sha256", QString::fromUtf8(entry.digest.toHex())}};
    const QJsonObject json{{"format", formatVersion}, {"token", token}, {"folders", places}, {"files", files}};
    const QString path = logPathIn(folder);
    return writeAndRename(path, writerOf(QJsonDocument(json).toJson()), path, Readers::Usual)
        .map_error([this](Diagnostic error) {
            error.file = folder;
            return error;
        });
}

Result<> UndoLog::remove() const {
    return removeFile(logPathIn(folder));
}

Result<> UndoLog::undo() const {
    for (int index = 0; index < countOf(entries); ++index)
        if (Result<> undone = undoEntry(*this, index); !undone)
            return undone;
    return syncFolder(folder);
}

} // namespace fuseyard::storage
