#include "gamecore/formats/merge/merge.h"

#include "gamecore/formats/merge/doors.h"
#include "gamecore/formats/merge/level_merge.h"
#include "gamecore/formats/merge/matching.h"
#include "gamecore/formats/merge/tilesets.h"
#include "gamecore/formats/tile_rows.h"

// Numbers in a map are relative: a tile's to its tileset, a door's to the order of the levels, and a cell's to the
// level's corner. So the three versions are first rewritten until equal numbers mean the same in all of them. After
// that, whatever only one side changed can simply be taken.
namespace fuseyard {
namespace {

using namespace merge;

/// What gives the numbers in a map's levels their meaning.
auto interpretationOf(const Map& map) {
    return std::tuple(map.game, map.gameOptions, map.tilePixels);
}

/// Takes the levels, and all that they depend on, from one side.
void takeLevelsWhole(Resolver& resolver, const Three<Map>& maps, const QString& cause, Map& merged) {
    const auto contents = maps.transformed(
        [](const Map& map) { return std::tuple(map.game, map.gameOptions, map.tilePixels, map.tilesets, map.levels); });
    std::tie(merged.game, merged.gameOptions, merged.tilePixels, merged.tilesets, merged.levels) =
        resolver.whole(contents, phrase("the map's levels"), cause);
}

/// Empty when the two sides together removed them all.
std::vector<Level> mergeLevels(Resolver& resolver, const Three<Map>& maps, const Three<QStringList>& keys) {
    auto versions = withKeys(maps.part(&Map::levels), keys);
    DoorTable doors(maps.ours);
    for (std::vector<Keyed<Level>>* levels : {&versions.base, &versions.ours, &versions.theirs})
        doors.makeSymbolic(*levels);
    const auto describe = [&](TileValue value) { return doors.describe(value).value_or(tileText(value)); };
    const auto mergeWith = [&](Resolver& used, const std::set<QString>& needed) {
        return used.list(
            versions, phrase("level"), [](const Level& level) { return level.name; },
            [&](const Three<Level>& levels, const QString& where) {
                return mergeLevel(used, levels, where, maps.ours.tilePixels, describe);
            },
            needed);
    };
    // A trial shows which levels one side removed while the other made doors to them.
    Resolver trial = resolver;
    const std::set<QString> needed = doors.missingTargets(mergeWith(trial, {}));
    // A second one shows which removed levels are kept, whose doors must then be too.
    const QStringList kept = keysOf(mergeWith(trial, needed));
    for (const auto& [side, sideKeys] :
         {std::pair(&versions.ours, &keys.ours), std::pair(&versions.theirs, &keys.theirs)})
        for (const QString& key : keys.base)
            if (kept.contains(key) && !sideKeys->contains(key))
                doors.restoreDoors(versions.base, *side, key);
    auto merged = mergeWith(resolver, needed);
    doors.makeNumeric(merged);
    return itemsOf(merged);
}

QStringList startsIn(const std::vector<Level>& levels) {
    QStringList ids;
    for (const Level& level : levels)
        for (const Object& object : *level.objects)
            if (object.prefab == u"start")
                ids << object.id;
    return ids;
}

/// A campaign has one start, and placing it anew replaces it with another object.
void keepOneStart(Resolver& resolver, const Three<Map>& maps, std::vector<Level>& levels) {
    const QStringList ours = startsIn(maps.ours.levels);
    const QStringList theirs = startsIn(maps.theirs.levels);
    if (startsIn(levels).size() <= std::max(ours.size(), theirs.size()))
        return;
    const QStringList kept = resolver.conflict(phrase("the start: each side put it in another place"), ours, theirs);
    for (Level& level : levels)
        std::erase_if(level.objects.edit(),
                      [&](const Object& object) { return object.prefab == u"start" && !kept.contains(object.id); });
}

void mergeContents(Resolver& resolver, const Three<Map>& maps, Map& merged) {
    const auto interpretation = interpretationOf(maps.ours);
    if (interpretationOf(maps.theirs) != interpretation ||
        (!maps.base.levels.empty() && interpretationOf(maps.base) != interpretation))
        return takeLevelsWhole(resolver, maps,
                               phrase("one side changed the game, the dialect, the doors or the tile size, which "
                                      "changes what the other's edits mean"),
                               merged);
    const auto common = withCommonTileIds(maps);
    if (!common)
        return takeLevelsWhole(resolver, maps, common.error().cause, merged);
    const auto keys = match(common->part(&Map::levels));
    if (!keys)
        return takeLevelsWhole(resolver, maps, phrase("it is not certain which is which, as they have no ids"), merged);
    merged.levels = mergeLevels(resolver, *common, *keys);
    if (merged.levels.empty())
        return takeLevelsWhole(resolver, maps, phrase("together, the two sides removed them all"), merged);
    keepOneStart(resolver, *common, merged.levels);
    merged.tilesets = mergeTilesets(resolver, *common, merged.levels);
}

Map mergeMap(Resolver& resolver, const Three<Map>& maps) {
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
        std::bind_front(mergeObject, std::ref(resolver))));
    mergeContents(resolver, maps, merged);
    return merged;
}

} // namespace

Merged mergeMaps(const Map& base, const Map& ours, const Map& theirs) {
    const Three<Map> maps{base, ours, theirs};
    Resolver forOurs(Side::Ours);
    const Map merged = mergeMap(forOurs, maps);
    if (forOurs.conflicts().isEmpty())
        return {merged, merged, {}};
    Resolver forTheirs(Side::Theirs);
    return {merged, mergeMap(forTheirs, maps), forOurs.conflicts()};
}

} // namespace fuseyard
