#include "gamecore/formats/assets/outside_files.h"

#include "gamecore/formats/storage/files.h"

#include <QDir>

namespace fuseyard {

QStringList trustedPlacesAround(const QString& folder) {
    const QString real = folder.isEmpty() ? QString() : QFileInfo(folder).canonicalFilePath();
    if (real.isEmpty())
        return {};
    // People keep their dot files in git, which does not make all of their home one project.
    for (QDir place(real); !place.isRoot() && !liesWithin(QDir::homePath(), place.path());) {
        if (place.exists(".git"))
            return {real, place.path()};
        if (!place.cdUp())
            break;
    }
    return {real};
}

std::set<QString> filesNamedBy(const Map& map) {
    std::set<QString> paths;
    for (const MapTileset& entry : map.tilesets)
        if (!entry.tileset->path.isEmpty() && !entry.tileset->fileMissing)
            paths.insert(entry.tileset->path);
    for (const auto& [id, rules] : map.ruleSets)
        if (!rules->path.isEmpty() && !rules->fileMissing)
            paths.insert(rules->path);
    for (const ImageFile& image : map.images())
        if (!image.path.isEmpty() && !image.bytes.isEmpty())
            paths.insert(image.path);
    return paths;
}

std::set<QString> filesOutside(const std::set<QString>& paths, const QStringList& places) {
    std::set<QString> outside;
    for (const QString& path : paths)
        if (std::ranges::none_of(places, [&](const QString& place) { return liesWithin(path, place); }))
            outside.insert(path);
    return outside;
}

QString allowFolderAdvice() {
    return phrase("To allow that, give their folder to --allow-folder");
}

Result<> checkPackable(const Map& map, const QString& remedy) {
    constexpr qsizetype mostNamed = 5;
    if (map.outsideFiles.empty())
        return {};
    QStringList names;
    for (const QString& path : map.outsideFiles) {
        const QString real = QFileInfo(path).canonicalFilePath();
        names << (real.isEmpty() ? path : real);
    }
    QString list = names.mid(0, mostNamed).join(", ");
    if (names.size() > mostNamed)
        list = phrase("%1 and %2 more", list, names.size() - mostNamed);
    return failure(phrase("the map uses files from outside its folder, which others would get: %1", list), remedy);
}

} // namespace fuseyard
