#include "gamecore/formats/ldtk/auto_layers.h"

#include "gamecore/autotile/rule_set_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/ldtk/rule_definitions.h"
#include "gamecore/formats/ldtk/saved_tiles.h"

namespace fuseyard::ldtk {
namespace {

Json sourceUidOf(const Json& layer) {
    return layer["__type"].text() == u"IntGrid" ? layer["uid"] : layer["autoSourceLayerDefUid"];
}

} // namespace

std::optional<int> AutoLayers::sourceOf(const Json& layer, const Json& instance) {
    if (sourceUidOf(layer).isNull() || tilesetUidOf(instance, layer).isNull() || !hasRules(layer))
        return std::nullopt;
    return sourceUidOf(layer).integer(0, lastUid);
}

Result<LayerRules> AutoLayers::rulesOf(const Json& instance, const Json& level, const TileGrid& grid) {
    const Json layer = m_definitions.layer(instance["layerDefUid"]);
    const Json tileset = tilesetUidOf(instance, layer);
    for (const Json& each : {layer, m_definitions.layer(sourceUidOf(layer))})
        if (each["gridSize"].integer(1, largestGrid) != m_map.tilePixels.width)
            return failure(phrase("its grid is coarser than that of another layer"));
    const std::pair key(layer["uid"].text(), tileset.text());
    if (!m_sets.contains(key))
        m_sets.emplace(key, addRuleSet(layer, tileset));
    const Result<QString>& id = m_sets.at(key);
    if (!id)
        return failure(id.error());

    LayerRules rules{.ruleSet = *id,
                     .seed = instance["seed"].integerOr(0, lastUid, 0),
                     .skippedGroups = skippedGroupsOf(layer, instance, level)};
    auto rolls = rollsForSavedTiles(instance, m_definitions.sheet(tileset), m_map, rules, grid);
    if (!rolls)
        return failure(phrase("its rules give other tiles here than the project has saved"));
    if (!rolls->empty())
        rules.savedRolls.edit() = *std::move(rolls);
    return rules;
}

Result<QString> AutoLayers::addRuleSet(const Json& layer, const Json& tileset) {
    if (countOf(m_map.ruleSets) == limits::ruleSets)
        return failure(phrase("there are more %1 than the limit of %2", "rule-sets", limits::ruleSets));
    return catchDiagnostic({}, [&] {
        const RuleSet set = readRules(layer, m_definitions.layer(sourceUidOf(layer)), tileset, m_definitions, m_map);
        const QString id = freeRuleSetId(m_map, set.label);
        m_map.ruleSets[id].edit() = set;
        return id;
    });
}

} // namespace fuseyard::ldtk
