#include "app/play/player_storage.h"

#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/storage/settings_file.h"
#include "gamecore/replay/recording_file.h"

#include <QDateTime>
#include <QLocale>
#include <QUrl>

namespace fuseyard {
namespace {

/// Percent-encodes the characters that have a special meaning in some file system.
QString fileNameOf(const QString& name) {
    QString encoded;
    for (const QChar letter : name.simplified().left(PlayerStorage::maxNameLength())) {
        const bool unsafe =
            letter < u' ' || QStringView(u"%/\\:*?\"<>|").contains(letter) || (letter == u'.' && encoded.isEmpty());
        encoded += unsafe ? '%' + QString::number(letter.unicode(), 16).rightJustified(2, u'0') : QString(letter);
    }
    return encoded;
}

QList<QVariantMap> recordsIn(const QDir& folder, const QString& suffix) {
    QList<QVariantMap> records;
    for (const QFileInfo& file : QDir(folder.path()).entryInfoList({'*' + suffix}, QDir::Files, QDir::Time))
        records << QVariantMap{{"id", file.absoluteFilePath()},
                               {"name", QUrl::fromPercentEncoding(file.fileName().chopped(suffix.size()).toUtf8())},
                               {"when", QLocale().toString(file.lastModified(), QLocale::ShortFormat)}};
    return records;
}

} // namespace

PlayerStorage::PlayerStorage(const QString& dataFolder, QObject* parent)
    : QObject(parent), m_careersPath(dataFolder + "/careers.ini"), m_saveFolder(dataFolder + "/saves"),
      m_recordingFolder(dataFolder + "/recordings"), m_ghosts(dataFolder + "/ghosts"),
      m_progress(*this, dataFolder + "/progress.ini", this) {
    m_progress.refresh();
}

Result<> PlayerStorage::save(const QString& name, const Content& content, const World& world) {
    if (name.trimmed().isEmpty())
        return failure(phrase("a saved game needs a name"));
    Result<> written = storeSavedGame(pathOfSave(name), content, world);
    if (written)
        refresh();
    return written;
}

Result<QString> PlayerStorage::storeRecording(const Recording& recording) {
    const QString stem = fileNameOf(recording.content->map.name.left(24) + ' ' +
                                    QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss"));
    QString name = stem + recordingSuffix;
    for (int copy = 2; m_recordingFolder.exists(name); ++copy)
        name = stem + " (" + QString::number(copy) + ')' + recordingSuffix;
    const QString path = m_recordingFolder.absoluteFilePath(name);
    m_recordingFolder.mkpath(".");
    return saveRecording(recording, path).map([&] {
        refresh();
        return QString(path);
    });
}

Career PlayerStorage::career(const QString& mode) const {
    const SettingsFile file(m_careersPath);
    Career stored;
    for (const QString& name : file.keysIn(mode))
        stored[name] = file.value(mode + u'/' + name).toInt();
    return stored;
}

Result<> PlayerStorage::storeCareer(const QString& mode, const Career& career) {
    constexpr int formatVersion = 1;
    Career stored = this->career(mode);
    mergeInto(stored, career);
    SettingsFile file(m_careersPath);
    file.setValue("format", std::max(formatVersion, file.value("format").toInt()));
    for (const auto& [name, amount] : stored)
        file.setValue(mode + u'/' + name, amount);
    return file.sync().map_error([](Diagnostic error) {
        error.cause = phrase("your progress %1", error.cause);
        return error;
    });
}

QString PlayerStorage::pathOfSave(const QString& name) const {
    return m_saveFolder.absoluteFilePath(fileNameOf(name) + savedGameSuffix);
}

bool PlayerStorage::hasSave(const QString& name) const {
    return QFile::exists(pathOfSave(name));
}

void PlayerStorage::remove(const QString& path) {
    if (!QFile::moveToTrash(path))
        QFile::remove(path);
    refresh();
}

void PlayerStorage::refresh() {
    m_saves.setRecords(recordsIn(m_saveFolder, savedGameSuffix));
    m_recordings.setRecords(recordsIn(m_recordingFolder, recordingSuffix));
    m_progress.refresh();
}

Result<> storeSavedGame(const QString& path, const Content& content, const World& world) {
    const QByteArray saved = writeSavedGame(content, world);
    if (saved.size() > limits::fileBytes)
        return failure(
            phrase("with its map's images and music, the saved game would be larger than the limit of %1 MiB",
                   limits::fileBytes >> 20));
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, saved);
}

Result<SavedGame> openSavedGame(const QString& path) {
    return readFile(path).and_then(readSavedGame).map_error([&](const Diagnostic& error) {
        return error.inFile(path);
    });
}

} // namespace fuseyard
