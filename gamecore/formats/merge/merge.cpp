#include "gamecore/formats/merge/merge.h"

#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/merge/level_links.h"
#include "gamecore/formats/merge/level_merge.h"
#include "gamecore/formats/merge/matching.h"
#include "gamecore/formats/merge/rule_sets.h"
#include "gamecore/formats/merge/tilesets.h"
#include "gamecore/formats/native/tile_rows.h"

// Numbers in a map are relative. A tile's id depends on its tileset, a link's on the order of the levels, and a cell's
// position on the level's corner. So the three versions are first rewritten until equal numbers mean the same in all of
// them (see tilesets.h, level_links.h and alignment.h). After that, whatever only one side changed can simply be taken.
namespace fuseyard {
namespace {

using merge::Keyed;
using merge::LevelLinks;
using merge::Resolver;
using merge::Side;
using merge::ThreeWay;

/// Returns the parts of a map that give the numbers in its levels their meaning.
auto interpretationOf(const Map& map) {
    return std::tuple(map.game, map.gameOptions, map.tilePixels);
}

/// Takes the levels, and all that they depend on, from one side.
void takeLevelsWhole(Resolver& resolver, const ThreeWay<Map>& maps, const QString& cause, Map& merged) {
    const auto contents = maps.transformed(
        [](const Map& map) { return std::tuple(map.game, map.gameOptions, map.tilePixels, map.tilesets, map.levels); });
    std::tie(merged.game, merged.gameOptions, merged.tilePixels, merged.tilesets, merged.levels) =
        resolver.whole(contents, phrase("the map's levels"), cause);
}

/// Returns no levels if the two sides together removed them all.
std::vector<Level> mergeLevels(Resolver& resolver, const ThreeWay<Map>& maps, const ThreeWay<QStringList>& keys) {
    auto versions = withKeys(maps.part(&Map::levels), keys);
    const std::unique_ptr<LevelLinks> links = formatHooksOf(maps.ours.game).makeLevelLinks(maps.ours);
    for (std::vector<Keyed<Level>>* levels : {&versions.base, &versions.ours, &versions.theirs})
        links->makeSymbolic(*levels);
    const auto describe = [&](TileValue value) { return links->describe(value).value_or(tileText(value)); };
    const auto mergeWith = [&](Resolver& used, const std::set<QString>& needed) {
        return used.list(
            versions, phrase("level"), [](const Level& level) { return level.name; },
            [&](const ThreeWay<Level>& levels, const QString& where) {
                return mergeLevel(used, levels, where, maps.ours.tilePixels, describe);
            },
            needed);
    };
    // A trial shows which levels one side removed while the other made links to them.
    Resolver trial = resolver;
    const std::set<QString> needed = links->missingTargets(mergeWith(trial, {}));
    // A second trial shows which removed levels stay after all. The links to those must come back too.
    const QStringList kept = keysOf(mergeWith(trial, needed));
    for (const auto& [side, sideKeys] :
         {std::pair(&versions.ours, &keys.ours), std::pair(&versions.theirs, &keys.theirs)})
        for (const QString& key : keys.base)
            if (kept.contains(key) && !sideKeys->contains(key))
                links->restoreLinks(versions.base, *side, key);
    auto merged = mergeWith(resolver, needed);
    links->makeNumeric(merged);
    return itemsOf(merged);
}

QStringList idsOfObjects(const std::vector<Level>& levels, const QString& prefab) {
    QStringList ids;
    for (const Level& level : levels)
        for (const Object& object : *level.objects)
            if (object.prefab == prefab)
                ids << object.id;
    return ids;
}

/// Placing a game's unique prefab anew replaces its object by one with another id. If both sides did that, the merged
/// levels have both new objects, which is a conflict.
void resolveUniquePrefab(Resolver& resolver, const ThreeWay<Map>& maps, std::vector<Level>& levels) {
    const QString prefab = formatHooksOf(maps.ours.game).uniquePrefab();
    if (prefab.isEmpty())
        return;
    const QStringList ours = idsOfObjects(maps.ours.levels, prefab);
    const QStringList theirs = idsOfObjects(maps.theirs.levels, prefab);
    if (idsOfObjects(levels, prefab).size() <= std::max(ours.size(), theirs.size()))
        return;
    const QStringList kept =
        resolver.conflict(phrase("the %1: each side put it in another place", prefab), ours, theirs);
    for (Level& level : levels)
        std::erase_if(level.objects.edit(),
                      [&](const Object& object) { return object.prefab == prefab && !kept.contains(object.id); });
}

/// Merges the levels and tilesets into `merged`. Fails, with the reason, if they cannot be merged piece by piece.
Result<> mergeContents(Resolver& resolver, const ThreeWay<Map>& maps, Map& merged) {
    const auto interpretation = interpretationOf(maps.ours);
    const bool baseDiffers = !maps.base.levels.empty() && interpretationOf(maps.base) != interpretation;
    if (baseDiffers || interpretationOf(maps.theirs) != interpretation)
        return failure(phrase("one side changed the game, one of its options or the tile size, which changes what the "
                              "other's edits mean"));
    const auto common = withCommonTileIds(maps);
    if (!common)
        return failure(common.error());
    const auto keys = match(common->part(&Map::levels));
    if (!keys)
        return failure(phrase("it is not certain which is which, as they have no ids"));
    merged.levels = mergeLevels(resolver, *common, *keys);
    if (merged.levels.empty())
        return failure(phrase("together, the two sides removed them all"));
    resolveUniquePrefab(resolver, *common, merged.levels);
    merged.tilesets = mergeTilesets(resolver, *common, merged.levels);
    return {};
}

Map mergeMap(Resolver& resolver, const ThreeWay<Map>& maps) {
    Map merged = maps.ours;
    resolver.members(merged, maps, phrase("the map"), std::pair(&Map::name, "name"), std::pair(&Map::mode, "mode"),
                     std::pair(&Map::roundTrip, "kept"), std::pair(&Map::settings, "settings"),
                     std::pair(&Map::properties, "properties"), std::pair(&Map::files, "files"),
                     std::pair(&Map::comments, "comment"));
    const auto prefabs = withCommonTileIds(maps).value_or(maps).transformed([](const Map& map) {
        std::vector<Keyed<Object>> keyed;
        keyed.reserve(map.prefabs.size());
        for (const Object& model : map.prefabs)
            keyed.push_back({model.id, model});
        return keyed;
    });
    merged.prefabs = itemsOf(resolver.list(
        prefabs, phrase("prefab"), [](const Object& model) { return model.id; },
        std::bind_front(merge::mergeObject, std::ref(resolver))));
    if (const Result<> contents = mergeContents(resolver, maps, merged); !contents)
        takeLevelsWhole(resolver, maps, contents.error().cause, merged);
    merged.ruleSets = mergeRuleSets(resolver, maps, merged);
    return merged;
}

} // namespace

MergeResult mergeMaps(const Map& base, const Map& ours, const Map& theirs) {
    const ThreeWay<Map> maps{base, ours, theirs};
    Resolver forOurs(Side::Ours);
    const Map merged = mergeMap(forOurs, maps);
    if (forOurs.conflicts().isEmpty())
        return {merged, merged, {}};
    Resolver forTheirs(Side::Theirs);
    return {merged, mergeMap(forTheirs, maps), forOurs.conflicts()};
}

} // namespace fuseyard
