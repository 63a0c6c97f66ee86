#include "gamecore/formats/export.h"

#include "gamecore/autotile/baking.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_format.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/storage/transaction.h"
#include "gamecore/map/own_prefabs.h"

#include <QDir>

namespace fuseyard {
namespace {

/// For a format that has no prefabs, gives each object all the properties of its prefab.
Map withoutOwnPrefabs(Map map, Export& prepared) {
    if (map.prefabs.empty())
        return map;
    prepared.lose(phrase("the map's own prefabs are left out; each of their objects gets all their properties"));
    for (Level& level : map.levels)
        for (Object& object : level.objects.edit())
            object = flattened(map, object);
    map.prefabs.clear();
    return map;
}

/// For a format that has no rules, puts what they derive in their place.
Map withoutRules(const Map& map, Export& prepared) {
    if (map.ruleSets.empty())
        return map;
    prepared.lose(phrase("the map's rules are left out; what they place is written as plain tiles and objects"));
    return valueOrThrow(withRulesBaked(map, valueOrThrow(builtin::prefabsFor(map))));
}

/// A map that is saved in another folder takes its scripts, art and sounds along, but replaces no file there.
void addNearbyFiles(const Map& map, Export& prepared) {

    // A pipe or a device has no folder of its own.
    if (const QFileInfo file(prepared.place.path); file.exists() && !file.isFile())
        return;
    for (const auto& [name, bytes] : map.nearby) {
        const QString path = resolvePath(QFileInfo(prepared.place.path).path(), name);
        if (!QFileInfo::exists(path))
            prepared.companions[path] = bytes;
        else if (readPlainFile(path) != bytes)
            prepared.lose(phrase("the folder has another \"%1\", which the map will use", excerpt(name)));
    }
}

/// Refuses an export that the reader of its format would refuse for its size.
void checkReopenable(const Export& prepared, const MapFormat& format) {
    for (const auto& [path, bytes] : prepared.files)
        if (bytes.size() > limits::fileBytes)
            throwAtLine(0,
                        phrase("would be larger than the limit of %1 MiB, and so could not be opened again",
                               limits::fileBytes >> 20),
                        phrase("Remove some layers or levels, or use smaller images and music"));
    for (const auto& [path, bytes] : prepared.files)
        if (path == prepared.place.path && format.hasTooManyValues(bytes))
            throwAtLine(
                0,
                phrase("would have more values than the limit of %1, and so could not be opened again", limits::values),
                phrase("Remove some objects or properties"));
}

/// Returns whether the file exists and has exactly this content.
bool holdsAlready(const QString& path, const QByteArray& bytes) {
    return QFileInfo(path).size() == bytes.size() && readPlainFile(path).value_or(QByteArray()) == bytes &&
           QFileInfo::exists(path);
}

} // namespace

void Export::lose(const QString& what, std::int64_t things) {
    lostThings += things;
    if (std::ranges::count(losses, what, &Diagnostic::cause) == 0)
        losses.push_back({what});
}

Result<Export> prepareExport(const Map& map, const MapLocation& place, const SwatchPainter& painter,
                             const Progress& progress) {
    const MapFormat& format = mapFormatOf(place.format);
    Q_ASSERT(format.info().writable);
    return catchDiagnostic(place.path, [&] {
        Export prepared{place};
        prepared.place.path = QDir::cleanPath(QFileInfo(place.path).absoluteFilePath());
        Map exported = format.info().storesRules ? map : withoutRules(map, prepared);
        if (!format.info().storesPrefabs)
            exported = withoutOwnPrefabs(std::move(exported), prepared);
        format.write(exported, painter, progress, prepared);
        if (format.info().usesNearbyFiles)
            addNearbyFiles(map, prepared);
        checkReopenable(prepared, format);
        return prepared;
    });
}

Result<> writeExport(const Export& prepared) {
    const bool writesFolder = *infoOf(prepared.place.format).ending == '\0';
    std::vector<FileChange> changes;
    for (const auto& [path, bytes] : prepared.files)
        if (!holdsAlready(path, bytes))
            changes.push_back({.path = path, .content = bytes, .makesFolders = writesFolder});
    for (const auto& [path, bytes] : prepared.companions)
        changes.push_back({.path = path, .content = bytes, .makesFolders = true});
    for (const QString& path : prepared.removals)
        changes.push_back({.path = path, .content = std::nullopt});
    // A single file is replaced by one atomic rename, which needs no undo log.
    if (changes.size() == 1 && !changes.front().makesFolders)
        if (const auto& content = changes.front().content)
            return writeFile(changes.front().path, *content);
    return changeFiles(changes);
}

QStringList filesReplacedBy(const Export& prepared) {
    QStringList replaced;
    for (const auto& [path, bytes] : prepared.files)
        if (QFileInfo(path).isFile() && !holdsAlready(path, bytes))
            replaced << path;
    return replaced;
}

} // namespace fuseyard
