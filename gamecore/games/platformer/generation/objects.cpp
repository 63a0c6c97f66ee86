#include "gamecore/games/platformer/generation/objects.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/generation/map_builder.h"

namespace fuseyard::platformer::generation {

bool hasNoBottom(const Level& level) {
    const auto setting = level.settings.find("bottomless");
    return setting != level.settings.end() && parseFlag(setting->second).value_or(false);
}

bool isDangerous(std::span<const Prefab> prefabs, const Object& object) {
    const Prefab* prefab = findNamed(prefabs, object.prefab);
    return prefab && (prefab->group == u"Enemies" || prefab->group == u"Dangers");
}

bool isReplaceable(const Map& map, const Object& object) {
    static const QStringList plain{"coin",   "meat",     "carrot",  "ammo1",  "ammo2",       "ammo3",     "checkpoint",
                                   "spring", "platform", "crumble", "saw",    "hazard",      "torch",     "sign",
                                   "flyer",  "hopper",   "shooter", "knight", "lizard-goon", "mad-hatter"};
    const bool isSpecial = object.properties.contains("name") || object.properties.contains("scripts") ||
                           object.properties.contains("gate");
    if (!plain.contains(object.prefab) || isSpecial)
        return false;
    const auto namesIt = [&](const Object& other) {
        return std::ranges::any_of(other.properties, [&](const auto& entry) { return entry.second == object.id; });
    };
    return std::ranges::none_of(map.levels,
                                [&](const Level& level) { return std::ranges::any_of(*level.objects, namesIt); });
}

void removeReplaceableObjects(Map& map, int level, const CellSet& cells, const QStringList& spared) {
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabsFor(map));
    std::vector<Object> kept;
    for (const Object& object : *at(map.levels, level).objects)
        if (!cells.contains(cellOfObject(map, prefabs, object)) || spared.contains(object.prefab) ||
            !isReplaceable(map, object))
            kept.push_back(object);
    at(map.levels, level).objects.edit() = std::move(kept);
}

Cell startOf(const Map& map, int level) {
    const Level& searched = at(map.levels, level);
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabsFor(map));
    for (const Object& object : *searched.objects)
        if (object.prefab.endsWith(u"spawn"))
            return cellOfObject(map, prefabs, object);
    return {searched.size.width / 2, searched.size.height / 2};
}

std::vector<Cell> cellsOfKeptObjects(const Map& map, int level) {
    const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabsFor(map));
    std::vector<Cell> cells;
    for (const Object& object : *at(map.levels, level).objects)
        if (!object.prefab.isEmpty() && !isReplaceable(map, object))
            cells.push_back(cellOfObject(map, prefabs, object));
    return cells;
}

} // namespace fuseyard::platformer::generation
