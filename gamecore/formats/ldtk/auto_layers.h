#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/formats/ldtk/definitions.h"

namespace fuseyard::ldtk {

/// Turns the auto-layers of a project into rule layers, and adds their rule sets to the map.
class AutoLayers {
public:
    /// The arguments must outlive this object.
    AutoLayers(Map& map, Definitions& definitions) : m_map(map), m_definitions(definitions) {}

    /// Returns the uid of the integer grid that a layer's rules test, or nothing if the instance has no rules in use.
    static std::optional<int> sourceOf(const Json& layer, const Json& instance);

    /// Returns the rules that give the saved tiles of an instance from `grid`. They name no source yet. It fails if the
    /// rules cannot be converted, or give other tiles.
    Result<LayerRules> rulesOf(const Json& instance, const Json& level, const TileGrid& grid);

private:
    /// Returns the id of the set in the map.
    Result<QString> addRuleSet(const Json& layer, const Json& tileset);

    Map& m_map;
    Definitions& m_definitions;
    std::map<std::pair<QString, QString>, Result<QString>> m_sets; ///< By the uids of the layer and of the tileset.
};

} // namespace fuseyard::ldtk
