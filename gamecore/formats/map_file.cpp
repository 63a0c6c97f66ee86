#include "gamecore/formats/map_file.h"

#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/assets/outside_files.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/map_format.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/durable_io.h"
#include "gamecore/formats/storage/transaction.h"
#include "gamecore/map/identity.h"

#include <QDir>

namespace fuseyard {

namespace {

/// Checks the game options that the user gave, and returns them as a map stores them.
Result<Properties> checkedGameOptions(const Properties& given) {
    Properties checked;
    for (const GameOption& option : allGameOptions()) {
        const auto found = given.find(option.key);
        if (found == given.end() || found->second.isEmpty())
            continue;
        const Result<QString> value = option.storedValue(found->second);
        if (!value)
            return failure(value.error());
        checked[option.key] = *value;
    }
    return checked;
}

void overrideGameOptions(const Properties& overrides, Map& map) {
    for (const GameOption& option : formatHooksOf(map.game).options())
        if (const auto found = overrides.find(option.key); found != overrides.end())
            map.setGameOption(option.key, found->second);
}

OpenedMap readInDetectedFormat(const QString& path, const OpenOptions& options) {
    MapSource source(path, options.progress);
    const MapFormat& format = detectFormat(source);
    OpenedMap opened{.map = {}, .place = {format.info().format, path}};
    format.read(source, options, opened);
    // A map that cannot be written back is like one that has not been saved yet.
    if (!format.info().writable || path.startsWith(u':'))
        opened.place = {};
    else
        opened.place.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    return opened;
}

/// Returns whether a save was rolled back in any of the folders.
bool recoverSavesIn(QStringList folders) {
    folders.removeDuplicates();
    bool recovered = false;
    for (const QString& folder : folders)
        if (valueOrThrow(recoverInterruptedSave(folder)))
            recovered = true;
    return recovered;
}

/// Returns the folders in which an interrupted save of the map at `path` may have left its undo log.
QStringList foldersAt(const QString& path) {
    const QFileInfo opened(path);
    if (!opened.isDir())
        return {opened.absolutePath(), QFileInfo(storage::followLinks(path)).path()};
    QStringList folders{path};
    for (const QFileInfo& inner : QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders << inner.filePath();
    return folders;
}

OpenedMap readAt(const QString& path, const OpenOptions& options) {
    const ReadLog log;
    const bool exists = QFileInfo::exists(path);
    OpenedMap opened = readInDetectedFormat(exists ? path : builtin::mapPath(path), options);
    MapLocation& place = opened.place;
    if (!place.levelFiles.isEmpty())
        place.levelIds = idsOf(opened.map.levels);
    if (exists && !path.startsWith(u':'))
        opened.folder = QFileInfo(QDir::cleanPath(QFileInfo(path).absoluteFilePath())).path();
    opened.map.nearby = readNearbyFiles(opened.map, opened.folder, opened.warnings);
    opened.map.outsideFiles =
        filesOutside(filesNamedBy(opened.map), trustedPlacesAround(opened.folder) + options.allowedFolders);
    opened.allowedFolders = options.allowedFolders;
    opened.sources = log.paths() + place.levelFiles;
    if (!place.campaignFile.isEmpty())
        opened.sources << place.campaignFile;
    opened.sources.removeDuplicates();
    return opened;
}

/// A campaign's levels may lie in other folders, which are known only once it has been read.
OpenedMap readAfterRecovery(const QString& path, const OpenOptions& options) {
    bool recovered = QFileInfo::exists(path) && recoverSavesIn(foldersAt(path));
    OpenedMap opened = readAt(path, options);
    QStringList folders;
    for (const QString& file : opened.place.levelFiles)
        folders << QFileInfo(file).canonicalPath();
    if (recoverSavesIn(folders)) {
        recovered = true;
        opened = readAt(path, options);
    }
    if (recovered)
        opened.warnings.push_back({phrase("a save in this folder was interrupted, and its files are whole again")});
    return opened;
}

} // namespace

Result<OpenedMap> openMap(const QString& path, const OpenOptions& options) {
    const Result<Properties> gameOptions = checkedGameOptions(options.gameOptions);
    if (!gameOptions)
        return failure(gameOptions.error());
    if (!QFileInfo::exists(path) && !builtin::mapNames().contains(path))
        return failure({phrase("there is no such file or built-in map"),
                        phrase("The built-in maps are: %1", builtin::mapNames().join(", ")), path});
    return catchDiagnostic(path, [&] {
        OpenedMap opened = readAfterRecovery(path, options);
        for (Diagnostic& warning : opened.warnings)
            warning = warning.inFile(path);
        overrideGameOptions(*gameOptions, opened.map);
        return opened;
    });
}

Result<> saveMap(const Map& map, const QString& path) {
    return prepareExport(map, {Format::Native, path}, {}).and_then(writeExport);
}

QString mapNameOf(const QString& path) {
    const QFileInfo info(path);
    const QLatin1String suffix(nativeSuffix);
    return info.fileName().endsWith(suffix, Qt::CaseInsensitive) ? info.fileName().chopped(suffix.size())
                                                                 : info.completeBaseName();
}

} // namespace fuseyard
