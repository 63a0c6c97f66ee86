#pragma once

#include "gamecore/formats/tiled/layer_attributes.h"
#include "gamecore/formats/tiled/tilesets_reader.h"

#include <set>

namespace fuseyard::tiled {

/// An element with this tag holds what an object has only from its template, tile or layer, so that the writer can
/// leave it out again.
inline constexpr auto inheritedTag = "fuseyard-inherited";

/// The root has this attribute if the file gave some objects no number. It is the first that was made up for them.
inline constexpr auto madeUpIdsMark = "fuseyard-made-up-ids";

/// Returns whether the element gives an object its shape, as <ellipse> does.
bool isShape(Node node);
/// Returns an object's opacity combined with that of its layer. It is 0 if either is hidden.
double opacityOf(Node object, const LayerAttributes& attributes);

/// Takes the objects out of a map's object layers.
class ObjectsReader {
public:
    /// The arguments must outlive the reader.
    ObjectsReader(Node root, TilesetsReader& tilesets, std::span<const Prefab> prefabs, QString folder,
                  Warnings& warnings);

    /// Moves the objects of one object layer into `level`.
    void read(Node group, const LayerAttributes& attributes, const QString& layer, Level& level);
    /// Ends a level. Returns the prefabs that the metadata gives to its figures, by the figures' ids.
    std::map<QString, QString> takeStoredPrefabs();

private:
    Object readObject(Node node, Node group);
    void inheritFromTemplate(Node node, Node inherited);
    void inheritProperties(Node node, Node inherited, Node from);
    QString idFor(Node node);
    void readShape(Node node, Object& object) const;

    TilesetsReader& m_tilesets;
    std::span<const Prefab> m_prefabs;
    QString m_folder;
    Warnings& m_warnings;
    pugi::xml_document m_templateStore;
    std::map<QString, Node> m_templates;
    std::map<QString, QString> m_storedPrefabs;
    std::set<QString> m_ids;
    std::int64_t m_lastId = 0;
    int m_inheritedValues = 0;
};

} // namespace fuseyard::tiled
