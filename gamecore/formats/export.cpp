#include "gamecore/formats/export.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/native.h"
#include "gamecore/formats/outside_files.h"
#include "gamecore/formats/storage/transaction.h"
#include "gamecore/formats/text_encoding.h"
#include "gamecore/formats/tiled/writer.h"
#include "gamecore/formats/tree_builder.h"
#include "gamecore/games/bombeirb/formats/writer.h"
#include "gamecore/games/platformer/formats/writer.h"
#include "gamecore/map/own_prefabs.h"

#include <QDir>

namespace fuseyard {
namespace {

constexpr std::array formatTable{
    FormatInfo{Format::Native, "native", QT_TRANSLATE_NOOP("Fuseyard", "Fuseyard map"), nativeSuffix},
    FormatInfo{Format::Packed, "packed", QT_TRANSLATE_NOOP("Fuseyard", "Packed Fuseyard map"), nativeSuffix},
    FormatInfo{Format::Tmx, "tmx", QT_TRANSLATE_NOOP("Fuseyard", "Tiled map (TMX)"), ".tmx"},
    FormatInfo{Format::Tmj, "tmj", QT_TRANSLATE_NOOP("Fuseyard", "Tiled map (JSON)"), ".tmj"},
    FormatInfo{Format::Classic, "classic", QT_TRANSLATE_NOOP("Fuseyard", "Classic platformer map"), ".yaml"},
    FormatInfo{Format::Bombeirb, "bombeirb", QT_TRANSLATE_NOOP("Fuseyard", "Bombeirb level files"), ""},
};

void listMissingImages(const Map& map, Export& packed) {
    for (const MapTileset& entry : map.tilesets)
        if (entry.tileset->fileMissing)
            packed.lose(phrase("the tileset %1 is missing, so it is not packed", entry.tileset->path));
    for (const ImageFile& file : map.images())
        if (file.bytes.isEmpty() && !file.path.isEmpty())
            packed.lose(phrase("the image %1 is missing, so it is not packed", file.path));
}

/// Only Fuseyard's format has prefabs.
Map withPlainObjects(Map map, Export& prepared) {
    if (map.prefabs.empty() || prepared.place.format == Format::Native || prepared.place.format == Format::Packed)
        return map;
    prepared.lose(phrase("the map's own prefabs are left out; each of their objects gets all their properties"));
    for (Level& level : map.levels)
        for (Object& object : level.objects.edit())
            object = flattened(map, object);
    map.prefabs.clear();
    return map;
}

/// A map that is saved in another folder takes its scripts, art and sounds along, but replaces no file there.
void addNearbyFiles(const Map& map, Export& prepared) {
    const Format format = prepared.place.format;
    // A pipe or a device has no folder of its own.
    if (const QFileInfo file(prepared.place.path); file.exists() && !file.isFile())
        return;
    for (const auto& [name, bytes] :
         format == Format::Native || format == Format::Tmx || format == Format::Tmj ? map.nearby : PackedFiles()) {
        const QString path = resolvePath(QFileInfo(prepared.place.path).path(), name);
        if (!QFileInfo::exists(path))
            prepared.companions[path] = bytes;
        else if (readPlainFile(path) != bytes)
            prepared.lose(phrase("the folder has another \"%1\", which the map will use", excerpt(name)));
    }
}

/// Empty when there is no such file.
QByteArray beginningOf(const QString& path) {
    constexpr qint64 enoughForALine = 4096;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(enoughForALine) : QByteArray();
}

void fillExport(const Map& map, const SwatchPainter& painter, const Progress& progress, Export& prepared) {
    const QString path = prepared.place.path;
    switch (prepared.place.format) {
    case Format::Native:
        prepared.files = {
            {path, withLineEndsOf(writeNative(map, QFileInfo(path).absolutePath(), progress), beginningOf(path))}};
        break;
    case Format::Packed:
        if (const Result<> packable = checkPackable(map, allowFolderAdvice()); !packable)
            throw DiagnosticError(packable.error());
        listMissingImages(map, prepared);
        prepared.files = {{path, writeNative(map, {}, progress)}};
        break;
    case Format::Tmx:
    case Format::Tmj:
        tiled::write(map, painter, progress, prepared);
        break;
    case Format::Classic:
        classic::write(map, prepared);
        break;
    case Format::Bombeirb:
        bombeirb::write(map, prepared);
        break;
    }
}

/// Counts as the reader of that format does.
bool hasTooManyValues(const QByteArray& bytes, Format format) {
    if (format == Format::Tmx)
        return bytes.count('<') > limits::values && bytes.count('<') - bytes.count("</") > limits::values;
    return format != Format::Bombeirb && !reading({}, [&] {
               refuseHugeTree(bytes, format == Format::Tmj ? Notation::Json : Notation::Yaml);
               return true;
           });
}

bool holdsAlready(const QString& path, const QByteArray& bytes) {
    return QFileInfo(path).size() == bytes.size() && readPlainFile(path).value_or(QByteArray()) == bytes &&
           QFileInfo::exists(path);
}

} // namespace

std::span<const FormatInfo> allFormats() {
    return formatTable;
}

const FormatInfo& infoOf(Format format) {
    return formatTable[static_cast<std::size_t>(format)];
}

Result<Format> chooseFormat(const QString& name, const QString& path) {
    QStringList names;
    for (const FormatInfo& info : formatTable) {
        if (name.toLower() == QLatin1String(info.name))
            return info.format;
        names << info.name;
    }
    if (!name.isEmpty())
        return failure(phrase("there is no format \"%1\"", excerpt(name)), phrase("Choose from: %1", names.join(", ")));
    for (const auto& [ending, format] : {std::pair(".yaml", Format::Native),
                                         {".yml", Format::Native},
                                         {".tmx", Format::Tmx},
                                         {".tmj", Format::Tmj},
                                         {".json", Format::Tmj}})
        if (path.endsWith(ending, Qt::CaseInsensitive))
            return format;
    return failure({phrase("its ending names no format"),
                    phrase("End it in .fuse.yaml, .tmx or .tmj, or give --to with one of: %1", names.join(", ")),
                    path});
}

void Export::lose(const QString& what) {
    if (std::ranges::count(losses, what, &Diagnostic::cause) == 0)
        losses.push_back({what});
}

Result<Export> prepareExport(const Map& map, const MapLocation& place, const SwatchPainter& painter,
                             const Progress& progress) {
    return reading(place.path, [&] {
        Export prepared{place};
        prepared.place.path = QDir::cleanPath(QFileInfo(place.path).absoluteFilePath());
        fillExport(withPlainObjects(map, prepared), painter, progress, prepared);
        addNearbyFiles(map, prepared);
        for (const auto& [path, bytes] : prepared.files)
            if (bytes.size() > limits::fileBytes)
                refuseLine(0,
                           phrase("would be larger than the limit of %1 MiB, and so could not be opened again",
                                  limits::fileBytes >> 20),
                           phrase("Remove some layers or levels"));
        for (const auto& [path, bytes] : prepared.files)
            if (path == prepared.place.path && hasTooManyValues(bytes, place.format))
                refuseLine(0,
                           phrase("would have more values than the limit of %1, and so could not be opened again",
                                  limits::values),
                           phrase("Remove some objects or properties"));
        return prepared;
    });
}

Result<> writeExport(const Export& prepared) {
    std::vector<FileChange> changes;
    for (const auto& [path, bytes] : prepared.files)
        if (!holdsAlready(path, bytes))
            changes.push_back({path, bytes, prepared.place.format == Format::Bombeirb});
    for (const auto& [path, bytes] : prepared.companions)
        changes.push_back({path, bytes, true});
    for (const QString& path : prepared.removals)
        changes.push_back({path, std::nullopt});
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
