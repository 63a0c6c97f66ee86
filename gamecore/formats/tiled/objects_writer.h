#pragma once

#include "gamecore/formats/tiled/placing.h"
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
    void write(const Object& object, Node group, const Placing& placing);

    int nextId() const { return m_nextId; }
    /// Whether any figure has another prefab than reading would guess.
    bool departsFromGuess() const { return m_departs; }

private:
    void writeId(const Object& object, Node node);
    void writeOwn(const Object& object, Node node);
    void writeFigure(const Object& object, Node node);

    const Map& m_map;
    TilesetsWriter& m_tilesets;
    std::vector<Prefab> m_prefabs;
    std::map<QString, QString> m_guesses;
    std::set<int> m_usedIds;
    int m_nextId;
    bool m_departs = false;
};

} // namespace fuseyard::tiled
