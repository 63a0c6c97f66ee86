#pragma once

#include "gamecore/formats/map_file.h"

namespace fuseyard {

/// The parts of a document's map that come from other files: the current content of its tileset and rule files, the
/// scripts, art and sounds in its folder, and which of its files may not be packed.
///
/// Undo must not bring back an old version of a file that is not the map's. So these parts are no part of the history:
/// they are laid over the map for showing, and taken out again before a patch is made.
class ExternalFiles {
public:
    /// `prefabs` are those that the map can use.
    ExternalFiles(const OpenedMap& opened, const std::vector<Prefab>& prefabs);

    /// The map's folder. It is empty for a map that has never been a file.
    const QString& folder() const { return m_folder; }
    void setFolder(const QString& folder);
    /// Allows packing these files, and the files in these folders. Returns false if they were allowed already.
    bool setAllowedPaths(const QStringList& paths);
    /// Replaces every tileset that comes from the same file.
    void setTileset(const Tileset& tileset);
    /// Replaces every rule set that comes from the same file.
    void setRuleSet(const RuleSet& rules);

    /// Reads the files that the map uses from its folder. Returns whether any has changed.
    bool readNearbyFiles(const Map& map);
    /// Looks at the disk only if the map now names other files than at the last call.
    void followNamedFiles(const Map& map, const std::vector<Prefab>& prefabs);

    void overlayOnto(Map& map) const;
    /// Puts the external parts of `map` back as they are in `original`.
    void removeOverlay(Map& map, const Map& original) const;

private:
    void findOutsideFiles(const Map& map);

    QString m_folder;
    std::map<QString, Shared<Tileset>> m_tilesets; ///< By the paths of their files.
    std::map<QString, Shared<RuleSet>> m_ruleSets; ///< Likewise.
    PackedFiles m_nearby;
    std::set<QString> m_namesUsed; ///< The names for which `m_nearby` was read.
    QStringList m_foldersAllowedAtOpening;
    QStringList m_allowedPaths;
    /// The files that `m_outsideFiles` was found among, each with the address of the bytes that were read from it.
    std::optional<std::map<QString, const char*>> m_checkedFiles;
    std::set<QString> m_outsideFiles;
};

} // namespace fuseyard
