#include "editor/document/external_files.h"

#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/assets/outside_files.h"

namespace fuseyard {

ExternalFiles::ExternalFiles(const OpenedMap& opened, const std::vector<Prefab>& prefabs)
    : m_folder(opened.folder), m_nearby(opened.map.nearby), m_namesUsed(namesUsedBy(opened.map, prefabs)),
      m_foldersAllowedAtOpening(opened.allowedFolders) {
    // A recovered draft comes without its nearby files.
    if (!m_namesUsed.empty())
        readNearbyFiles(opened.map);
    findOutsideFiles(opened.map);
}

void ExternalFiles::setFolder(const QString& folder) {
    m_folder = folder;
    m_checkedFiles.reset();
}

bool ExternalFiles::setAllowedPaths(const QStringList& paths) {
    if (m_allowedPaths == paths)
        return false;
    m_allowedPaths = paths;
    m_checkedFiles.reset();
    return true;
}

void ExternalFiles::setTileset(const Tileset& tileset) {
    Q_ASSERT(!tileset.path.isEmpty());
    m_tilesets[tileset.path].edit() = tileset;
}

void ExternalFiles::setRuleSet(const RuleSet& rules) {
    Q_ASSERT(!rules.path.isEmpty());
    m_ruleSets[rules.path].edit() = rules;
}

bool ExternalFiles::readNearbyFiles(const Map& map) {
    if (m_folder.isEmpty())
        return false;
    // The validator reports the same warnings as problems.
    Warnings ignored;
    PackedFiles files = fuseyard::readNearbyFiles(map, m_folder, ignored);
    if (files == m_nearby)
        return false;
    m_nearby = std::move(files);
    return true;
}

void ExternalFiles::followNamedFiles(const Map& map, const std::vector<Prefab>& prefabs) {
    std::set<QString> names = namesUsedBy(map, prefabs);
    if (names != m_namesUsed)
        readNearbyFiles(map);
    m_namesUsed = std::move(names);
    findOutsideFiles(map);
}

void ExternalFiles::findOutsideFiles(const Map& map) {
    const std::set<QString> named = filesNamedBy(map);
    std::map<QString, const char*> files;
    for (const QString& path : named)
        files[path] = nullptr;
    for (const ImageFile& image : map.images())
        files[image.path] = image.bytes.constData();
    if (m_checkedFiles == files)
        return;
    m_checkedFiles = std::move(files);
    m_outsideFiles = filesOutside(named, trustedPlacesAround(m_folder) + m_foldersAllowedAtOpening + m_allowedPaths);
}

void ExternalFiles::overlayOnto(Map& map) const {
    for (MapTileset& entry : map.tilesets)
        if (const auto current = m_tilesets.find(entry.tileset->path); current != m_tilesets.end())
            entry.tileset = current->second;
    for (auto& [id, rules] : map.ruleSets)
        if (const auto current = m_ruleSets.find(rules->path); current != m_ruleSets.end())
            rules = current->second;
    map.nearby = m_nearby;
    map.outsideFiles = m_outsideFiles;
}

void ExternalFiles::removeOverlay(Map& map, const Map& original) const {
    for (MapTileset& entry : map.tilesets) {
        if (!m_tilesets.contains(entry.tileset->path))
            continue;
        for (const MapTileset& old : original.tilesets)
            if (old.firstId == entry.firstId && old.tileset->path == entry.tileset->path)
                entry.tileset = old.tileset;
    }
    for (auto& [id, rules] : map.ruleSets) {
        const auto old = original.ruleSets.find(id);
        if (m_ruleSets.contains(rules->path) && old != original.ruleSets.end() && old->second->path == rules->path)
            rules = old->second;
    }
    map.nearby = original.nearby;
    map.outsideFiles = original.outsideFiles;
}

} // namespace fuseyard
