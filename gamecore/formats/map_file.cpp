#include "gamecore/formats/map_file.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/ldtk/reader.h"
#include "gamecore/formats/native.h"
#include "gamecore/formats/nearby_files.h"
#include "gamecore/formats/outside_files.h"
#include "gamecore/formats/storage/durable_io.h"
#include "gamecore/formats/storage/transaction.h"
#include "gamecore/formats/tiled/reader.h"
#include "gamecore/formats/yaml_comments.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/games/bombeirb/formats/campaign_file.h"
#include "gamecore/games/bombeirb/formats/reader.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/games/platformer/formats/reader.h"
#include "gamecore/games/topdown/formats/imports.h"
#include "gamecore/map/identity.h"

#include <QDir>
#include <QRegularExpression>

namespace fuseyard {
namespace {

void readYaml(const QByteArray& bytes, const Progress& progress, OpenedMap& opened) {
    std::vector<YamlComment> comments;
    const YamlNode root = parseYaml(bytes, progress.step(0, 2), &comments);
    const auto has = [&](const char* key) { return root.type == YamlNode::Type::Mapping && root.find(key); };
    if (has("format") || has("levels")) {
        opened.map = readNative(root, comments, opened.warnings, QFileInfo(opened.place.path).absolutePath(),
                                progress.step(1, 2));
    } else if (has("map_width") || has("map_height") || has("player_spawnpoints")) {
        opened.place.format = Format::Classic;
        opened.map = classic::read(root, opened.warnings);
        opened.map.name = mapNameOf(opened.place.path);
        opened.map.comments = anchorComments(root, comments);
    } else if (classic::isConfig(root)) {
        root.refuse(phrase("this is the classic game's settings file, not a map"),
                    phrase("Give it to --config, or choose Level, Take Classic Settings"));
    } else {
        root.refuse(
            phrase("this is not a map in a format that Fuseyard knows"),
            phrase("It reads its own maps, Tiled maps, LDtk projects, classic platformer maps, walkability grids, and "
                   "Bombeirb levels and campaigns"));
    }
}

/// Native stands for all that is YAML.
Format formatBeginningWith(const std::vector<bombeirb::TextLine>& opening) {
    static const QRegularExpression yamlInBraces(R"re(\A\{\s*"?(format|map_width)"?\s*:)re");
    if (opening.empty() || bombeirb::looksLikeCampaign(opening) || bombeirb::looksLikeLevel(opening))
        return Format::Bombeirb;
    const QString start = opening.front().text + (opening.size() > 1 ? opening[1].text : QString());
    if (start.startsWith("<<<<<<<"))
        return bombeirb::looksLikeLevel({opening.begin() + 1, opening.end()}) ? Format::Bombeirb : Format::Native;
    if (start.startsWith(u'<'))
        return Format::Tmx;
    return (start.startsWith(u'{') || start.startsWith("//")) && !start.contains(yamlInBraces) ? Format::Tmj
                                                                                               : Format::Native;
}

void readInto(OpenedMap& opened, const OpenOptions& options) {
    MapLocation& place = opened.place;
    if (QFileInfo(place.path).isDir()) {
        place.format = Format::Bombeirb;
        return bombeirb::readFolder(options, opened);
    }
    QByteArray bytes = valueOrRefuse(readFile(place.path));
    if (topdown::looksLikeGrid(bytes)) {
        // No grid is ever written, so it is as a map that has no file yet.
        opened.map = valueOrRefuse(topdown::readGrid(bytes, mapNameOf(std::exchange(place.path, {}))));
        return;
    }
    // Even, so that UTF-16 is cut between characters.
    constexpr qsizetype enoughToTell = 1 << 16;
    const auto opening = bombeirb::linesOf(bytes.left(enoughToTell));
    place.format = formatBeginningWith(opening);
    const auto isOfLdtk = [](const bombeirb::TextLine& line) { return ldtk::looksLikeProject(line.text); };
    if (place.format == Format::Tmj && std::ranges::any_of(opening, isOfLdtk)) {
        ldtk::read(bytes, opened, options.progress);
        // Nor is an LDtk project.
        place = {};
    } else if (place.format == Format::Native)
        readYaml(bytes, options.progress, opened);
    else if (place.format != Format::Bombeirb)
        tiled::read(std::move(bytes), opened, options.progress);
    else if (bombeirb::looksLikeCampaign(opening))
        bombeirb::readCampaign(bombeirb::linesOf(bytes), options, opened);
    else
        bombeirb::readSingleLevel(bytes, options, opened);
}

Result<> checkOptions(const OpenOptions& options) {
    const QStringList schemes(bombeirb::doorSchemeNames.begin(), bombeirb::doorSchemeNames.end());
    if (!bombeirb::findDialect(options.dialect))
        return failure(phrase("there is no dialect \"%1\"", excerpt(options.dialect)),
                       phrase("Choose from: %1", bombeirb::dialectNames().join(", ")));
    if (!options.doors.isEmpty() && !schemes.contains(options.doors))
        return failure(phrase("there is no door scheme \"%1\"", excerpt(options.doors)),
                       phrase("Choose from: %1", schemes.join(", ")));
    return {};
}

/// Returns whether a save was undone in any of them.
bool recoverSavesIn(QStringList folders) {
    folders.removeDuplicates();
    bool recovered = false;
    for (const QString& folder : folders)
        if (valueOrRefuse(recoverInterruptedSave(folder)))
            recovered = true;
    return recovered;
}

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
    OpenedMap opened{{}, {Format::Native, exists ? path : builtin::mapPath(path)}};
    readInto(opened, options);
    MapLocation& place = opened.place;
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    place.path = place.path.startsWith(u':') || place.path.isEmpty() ? QString() : absolute;
    if (!place.levelFiles.isEmpty())
        place.levelIds = idsOf(opened.map.levels);
    if (exists && !path.startsWith(u':'))
        opened.folder = QFileInfo(absolute).path();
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
    if (const auto checked = checkOptions(options); !checked)
        return failure(checked.error());
    if (!QFileInfo::exists(path) && !builtin::mapNames().contains(path))
        return failure({phrase("there is no such file or built-in map"),
                        phrase("The built-in maps are: %1", builtin::mapNames().join(", ")), path});
    return reading(path, [&] {
        OpenedMap opened = readAfterRecovery(path, options);
        for (Diagnostic& warning : opened.warnings)
            warning = warning.inFile(path);
        if (opened.map.game == "bombeirb" && !options.dialect.isEmpty())
            opened.map.setGameOption(bombeirb::dialectKey, options.dialect);
        if (opened.map.game == "bombeirb" && !options.doors.isEmpty())
            opened.map.setGameOption(bombeirb::doorsKey,
                                     options.doors == bombeirb::doorSchemeNames.front() ? QString() : options.doors);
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
