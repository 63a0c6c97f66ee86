#include "editor/document/asset_files.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/assets/sounds.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/map/assets.h"

#include <QDir>

namespace fuseyard {
namespace {

/// The map may lie in a home folder, so the search is bounded in its depth and in what it finds.
QStringList assetsInFolder(const QString& folder, std::span<const char* const> endings) {
    constexpr int deepest = 2;
    constexpr qsizetype mostFolders = 200;
    constexpr qsizetype mostFiles = 1000;
    QStringList names;
    QStringList prefixes{QString()};
    for (qsizetype index = 0; index < std::min(prefixes.size(), mostFolders); ++index) {
        const QString prefix = prefixes[index];
        const QDir place(folder + u'/' + prefix);
        for (const QString& file : place.entryList(QDir::Files))
            if (names.size() < mostFiles && hasAnyEnding(file, endings) && liesWithin(place.filePath(file), folder))
                names << prefix + file;
        if (prefix.count(u'/') < deepest)
            for (const QString& inner : place.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
                prefixes << prefix + inner + u'/';
    }
    return names;
}

Result<AssetFile> checkedAsset(AssetFile file) {
    const QString name = excerpt(file.name);
    if (hasAnyEnding(file.name, soundEndings) && !isSoundFile(file.bytes))
        return failure(phrase("\"%1\" is not a WAV, Ogg or FLAC file", name));
    if (hasAnyEnding(file.name, pictureEndings) && !isUsablePicture(file.bytes))
        return failure(phrase("\"%1\" is not a PNG, JPEG, GIF, BMP or WebP image of at most 4096 pixels a side", name));
    return file;
}

Result<QByteArray> readWithinLimit(const QString& path) {
    if (QFileInfo(path).size() > limits::attachedBytes)
        return failure(phrase("\"%1\" is larger than the %2 MiB that all of a map's files may have",
                              excerpt(QFileInfo(path).fileName()), limits::attachedBytes >> 20));
    return readPlainFile(path);
}

} // namespace

QStringList assetNames(const Document& document, std::span<const char* const> endings) {
    QStringList names = document.folder().isEmpty() ? QStringList() : assetsInFolder(document.folder(), endings);
    for (const auto& [name, bytes] : document.map().files)
        if (hasAnyEnding(name, endings))
            names << name;
    names.removeIf([](const QString& name) { return !isPlainName(name) || name.size() > limits::shownText; });
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

Result<AssetFile> readAsset(const Document& document, const QString& name) {
    if (const auto packed = document.map().files.find(name); packed != document.map().files.end())
        return checkedAsset({name, packed->second});
    const QString path = resolvePath(document.folder(), name);
    if (!liesWithin(path, document.folder()))
        return failure(phrase("\"%1\" is not in the map's folder", excerpt(name)));
    return readWithinLimit(path).and_then([&](const QByteArray& bytes) { return checkedAsset({name, bytes}); });
}

Result<AssetFile> readFileToAdd(const Document& document, const QString& path, std::span<const char* const> endings) {
    const QString fileName = QFileInfo(path).fileName();
    if (!hasAnyEnding(fileName, endings))
        return failure(phrase("\"%1\" does not end in one of %2", excerpt(fileName),
                              QStringList(endings.begin(), endings.end()).join(u' ')));
    // There must be room for a number after the name.
    constexpr qsizetype longestName = limits::shownText - 10;
    if (!isPlainName(fileName) || fileName.size() > longestName)
        return failure(phrase("a map cannot use a file named \"%1\"", excerpt(fileName)), phrase("Rename it"));
    const QString& folder = document.folder();
    if (liesWithin(path, folder)) {
        const QString inside =
            QDir(QFileInfo(folder).canonicalFilePath()).relativeFilePath(QFileInfo(path).canonicalFilePath());
        if (isPlainName(inside) && inside.size() <= longestName && hasAnyEnding(inside, endings))
            return readAsset(document, inside);
    }
    return readWithinLimit(path)
        .and_then([&](const QByteArray& bytes) { return checkedAsset({fileName, bytes}); })
        .map([&](AssetFile file) {
            file.name = freeNameFor(document.map(), folder, fileName, file.bytes);
            file.isNew = !existingFile(document.map(), folder, file.name);
            return file;
        });
}

Result<> checkRoomFor(const Map& map, const AssetFile& file, qsizetype replacedBytes) {
    if (file.bytes.isEmpty() || map.files.contains(file.name) || map.nearby.contains(file.name))
        return {};
    if (attachedBytesOf(map) - replacedBytes + file.bytes.size() <= limits::attachedBytes)
        return {};
    return failure(phrase("with \"%1\", the map's files would be larger than the limit of %2 MiB", excerpt(file.name),
                          limits::attachedBytes >> 20),
                   phrase("Use smaller files. Music is much smaller as Ogg than as WAV"));
}

Result<> addAsset(Document& document, const AssetFile& file) {
    if (!file.isNew)
        return {};
    if (document.folder().isEmpty()) {
        document.change([&](Map& map) { map.files[file.name] = file.bytes; });
        return {};
    }
    return writeFile(resolvePath(document.folder(), file.name), file.bytes).map([&] { document.readNearbyFiles(); });
}

ImageFile imageFileOf(const Document& document, const AssetFile& file) {
    const bool isPacked = document.folder().isEmpty() || document.map().files.contains(file.name);
    return {.path = isPacked ? QString() : resolvePath(document.folder(), file.name), .bytes = file.bytes};
}

QString nameOfImage(const Document& document, const ImageFile& image) {
    if (!image.path.isEmpty())
        return document.folder().isEmpty() ? image.path : QDir(document.folder()).relativeFilePath(image.path);
    for (const auto& [name, bytes] : document.map().files)
        if (bytes == image.bytes)
            return name;
    return phrase("(packed)");
}

Map withFilesUnpacked(Map map, const QString& folder) {
    for (const auto& [name, bytes] : std::exchange(map.files, {})) {
        if (!isAssetName(name) || existingFile({}, folder, name).value_or(bytes) != bytes) {
            map.files[name] = bytes;
            continue;
        }
        map.nearby[name] = bytes;
        for (Level& level : map.levels)
            for (Layer& layer : level.layers)
                if (layer.image && layer.image->file.path.isEmpty() && layer.image->file.bytes == bytes)
                    layer.image->file.path = resolvePath(folder, name);
    }
    return map;
}

Map withLayerImagesMoved(Map map, const QString& from, const QString& to) {
    for (Level& level : map.levels) {
        for (Layer& layer : level.layers) {
            if (!layer.image || layer.image->file.bytes.isEmpty() || !liesWithin(layer.image->file.path, from))
                continue;
            ImageFile& file = layer.image->file;
            const QString name = QDir(from).relativeFilePath(file.path);
            if (!isAssetName(name) || existingFile({}, to, name).value_or(file.bytes) != file.bytes)
                continue;
            map.nearby[name] = file.bytes;
            file.path = resolvePath(to, name);
        }
    }
    return map;
}

bool isAssetName(const QString& name) {
    return isPlainName(name) && (hasAnyEnding(name, pictureEndings) || hasAnyEnding(name, soundEndings) ||
                                 hasAnyEnding(name, scriptEndings));
}

std::optional<QByteArray> existingFile(const Map& map, const QString& folder, const QString& name) {
    if (map.files.contains(name))
        return map.files.at(name);
    // A link that leads out of the folder, or nowhere, takes up the name but gives the map nothing.
    const QFileInfo file(resolvePath(folder, name));
    if (!folder.isEmpty() && (file.exists() || file.isSymLink()))
        return liesWithin(file.filePath(), folder) ? readPlainFile(file.filePath()).value_or(QByteArray())
                                                   : QByteArray();
    if (!name.endsWith(".lua"))
        return std::nullopt;
    const PackedFiles builtIn = builtin::scripts();
    const auto script = builtIn.find(name.section(u'.', 0, -2));
    return script == builtIn.end() ? std::nullopt : std::optional(script->second);
}

QString freeNameFor(const Map& map, const QString& folder, const QString& name, const QByteArray& bytes) {
    const QString stem = name.section(u'.', 0, -2);
    QString candidate = name;
    for (int number = 2; existingFile(map, folder, candidate).value_or(bytes) != bytes; ++number)
        candidate = stem + u'-' + QString::number(number) + name.sliced(stem.size());
    return candidate;
}

} // namespace fuseyard
