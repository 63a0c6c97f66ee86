#pragma once

#include "gamecore/formats/tiled/layer_attributes.h"
#include "gamecore/formats/tiled/tilesets_writer.h"

#include <set>

namespace fuseyard::tiled {

/// Puts a map's objects into object layers.
class ObjectsWriter {
public:
    /// The arguments must outlive the writer.
    ObjectsWriter(const Map& map, TilesetsWriter& tilesets, int nextId);

    /// Call before the objects of each level.
    void begin(const Level& level);
    void write(const Object& object, Node group, const LayerAttributes& attributes);

    int nextId() const { return m_nextId; }
    /// Returns whether any figure has another prefab than the reader would guess.
    bool differsFromGuess() const { return m_differsFromGuess; }

private:
    void writeId(const Object& object, Node node);
    void writePrefabObject(const Object& object, Node node);
    void writeFigure(const Object& object, Node node);

    const Map& m_map;
    TilesetsWriter& m_tilesets;
    std::vector<Prefab> m_prefabs;
    std::map<QString, QString> m_guesses;
    std::set<int> m_usedIds;
    int m_nextId;
    bool m_differsFromGuess = false;
};

} // namespace fuseyard::tiled
