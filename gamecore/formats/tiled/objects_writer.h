#pragma once

#include "gamecore/formats/tiled/layer_attributes.h"
#include "gamecore/formats/tiled/object_links.h"
#include "gamecore/formats/tiled/tilesets_writer.h"

#include <set>

namespace fuseyard::tiled {

/// Puts a map's objects into object layers.
class ObjectsWriter {
public:
    /// The map and `tilesets` must outlive the writer. See `tiled::write` for `numbersInPlace`.
    ObjectsWriter(Node root, const Map& map, TilesetsWriter& tilesets, const ObjectNumbers* numbersInPlace);

    /// Call before the objects of each level, with its `guessedFigureTexts`.
    void begin(std::map<QString, QString> guesses) { m_guesses = std::move(guesses); }
    void write(const Object& object, Node group, const LayerAttributes& attributes);

    /// The numbers of the objects that were written with their ids in the metadata.
    const ObjectNumbers& givenNumbers() const { return m_givenNumbers; }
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
    ObjectNumbers m_earlierNumbers;
    ObjectNumbers m_givenNumbers;
    std::set<int> m_linkedIds;
    int m_firstOmittedId = std::numeric_limits<int>::max(); ///< From here on, only the targets of links get ids.
    int m_nextId;
    bool m_differsFromGuess = false;
};

} // namespace fuseyard::tiled
