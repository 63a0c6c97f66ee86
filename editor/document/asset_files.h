#pragma once

#include "editor/document/document.h"

/// Lists, reads and adds the pictures and sounds that a designer can use in a map.
///
/// They lie in the map's folder. A map that has none yet holds them as packed files until it is first saved.
namespace fuseyard {

/// A picture or a sound, under the name that the map uses for it.
struct AssetFile {
    QString name = {};
    QByteArray bytes = {};
    bool isNew = false; ///< It comes from elsewhere, and `addAsset` has yet to copy it.
};

/// Returns the map's packed files with one of these endings, and those in and just below its folder, sorted.
QStringList assetNames(const Document& document, std::span<const char* const> endings);
/// Both refuse a file that is not what its ending says, or that is too large. Neither changes anything.
Result<AssetFile> readAsset(const Document& document, const QString& name);
Result<AssetFile> readFileToAdd(const Document& document, const QString& path, std::span<const char* const> endings);

/// Fails if the map's files would pass their limit when `file` takes the place of one of `replacedBytes`.
Result<> checkRoomFor(const Map& map, const AssetFile& file, qsizetype replacedBytes);
/// Copies a new file into the map's folder. If there is none, it packs it into the map, which begins a gesture.
Result<> addAsset(Document& document, const AssetFile& file);

/// These convert between a file and the image of a layer.
ImageFile imageFileOf(const Document& document, const AssetFile& file);
QString nameOfImage(const Document& document, const ImageFile& image);

/// Returns the map with its packed files as nearby ones, which saving it in `folder` writes there. A file stays packed
/// if the folder has another of its name.
Map withFilesUnpacked(Map map, const QString& folder);

/// Returns the map with the images of its layers moved from the folder `from` to `to`, where saving writes them. An
/// image stays where it is if it lies outside `from`, or if `to` has another of its name.
Map withLayerImagesMoved(Map map, const QString& from, const QString& to);

/// Whether a file of that name is a picture, a sound or a script, and would stay inside the map's folder.
bool isAssetName(const QString& name);
/// Returns nothing if the name is free. A built-in script counts, because a copy would replace it everywhere.
std::optional<QByteArray> existingFile(const Map& map, const QString& folder, const QString& name);
/// Returns the first of "ghost.png", "ghost-2.png" and so on that the map lacks, or has with the same content.
QString freeNameFor(const Map& map, const QString& folder, const QString& name, const QByteArray& bytes);

} // namespace fuseyard
