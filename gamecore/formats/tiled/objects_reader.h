#pragma once

#include "gamecore/formats/tiled/layer_attributes.h"
#include "gamecore/formats/tiled/tilesets_reader.h"

#include <set>

namespace fuseyard::tiled {

/// Holds what an object has only from its template, tile or layer, so that writing can leave it out again.
inline constexpr auto inheritedTag = "fuseyard-inherited";

bool isShape(Node node);
/// With that of its layer.
double opacityOf(Node object, const LayerAttributes& attributes);

/// Takes the objects out of a map's object layers.
class ObjectsReader {
public:
    /// The arguments must outlive the reader.
    ObjectsReader(Node root, const TilesetsReader& tilesets, std::span<const Prefab> prefabs, QString folder,
                  Warnings& warnings);

    void read(Node group, const LayerAttributes& attributes, Level& level);
    /// The prefabs that notes give to the figures which were read since the last call, by their ids.
    std::map<QString, QString> takeStoredPrefabs();

private:
    Object readObject(Node node, Node group);
    void inheritFromTemplate(Node node, Node inherited);
    QString idFor(Node node);
    void readShape(Node node, Object& object) const;

    const TilesetsReader& m_tilesets;
    std::span<const Prefab> m_prefabs;
    QString m_folder;
    Warnings& m_warnings;
    pugi::xml_document m_templateStore;
    std::map<QString, Node> m_templates;
    std::map<QString, QString> m_storedPrefabs;
    std::set<QString> m_ids;
    std::int64_t m_lastId = 0;
};

} // namespace fuseyard::tiled
