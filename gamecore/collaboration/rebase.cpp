#include "gamecore/collaboration/rebase.h"

#include "gamecore/collaboration/rebaser.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/merge/level_links.h"
#include "gamecore/formats/merge/tilesets.h"
#include "gamecore/map/identity.h"
#include "gamecore/patch/map_shape.h"

namespace fuseyard::collab {
namespace {

/// `base` is the map before the edit, `theirs` the one after it, and `ours` the one that it is repeated on.
using Versions = merge::ThreeWay<Map>;

/// Merging knows a tileset without a file by its name and its picture. One of which either has changed is still the
/// same if it has the same ids, so it is given a path that merging takes for its old name and picture.
void markChangedTilesets(const Map& base, Map& side) {
    for (const MapTileset& old : base.tilesets) {
        const auto isSame = [&](const MapTileset& entry) { return entry.tileset->sameSource(*old.tileset); };
        const auto successor = std::ranges::find(side.tilesets, old.firstId, &MapTileset::firstId);
        if (successor == side.tilesets.end() || !old.tileset->image || std::ranges::any_of(side.tilesets, isSame))
            continue;
        if (successor->tileset->label == old.tileset->label || successor->tileset->art == old.tileset->art)
            successor->tileset.edit().path = old.tileset->label + u' ' + old.tileset->art;
    }
}

Result<Versions> renumbered(Versions maps) {
    markChangedTilesets(maps.base, maps.ours);
    markChangedTilesets(maps.base, maps.theirs);
    return merge::withCommonTileIds(maps).map([](Versions common) {
        for (Map* map : {&common.ours, &common.theirs})
            for (MapTileset& entry : map->tilesets)
                if (!entry.tileset->path.isEmpty())
                    entry.tileset.edit().path.clear();
        return common;
    });
}

bool usesTileset(const Map& map, const MapTileset& entry) {
    const std::size_t firstTileLayer = formatHooksOf(map.game).hasRawCells() ? 1 : 0;
    bool isUsed = false;
    const auto check = [&](TileValue value) { isUsed = isUsed || entry.holds(value & tile::idMask); };
    for (const Level& level : map.levels) {
        for (const Layer& layer : std::span(level.layers).subspan(firstTileLayer))
            layer.tiles.forEachChangedRun(TileGrid(level.size), [&](Cell, int, TileValue value) { check(value); });
        for (const Object& object : *level.objects)
            check(object.figure.tile);
    }
    return isUsed;
}

bool usesPrefab(const Map& map, const QString& name) {
    return std::ranges::any_of(
        map.levels, [&](const Level& level) { return std::ranges::count(*level.objects, name, &Object::prefab) > 0; });
}

bool usesFile(const std::set<QString>& names, const QString& file) {
    return names.contains(file) || names.contains(file.section(u'.', 0, -2));
}

/// Puts back what `remover` has removed from `user` and no longer uses, but the result does. Returns whether it has.
bool keepWhatIsUsed(const Map& user, const Map& remover, Map& result) {
    const auto counts = [&] {
        return std::tuple(result.tilesets.size(), result.prefabs.size(), result.ruleSets.size(), result.files.size());
    };
    const auto countsBefore = counts();
    for (const MapTileset& entry : user.tilesets) {
        const bool isGone = std::ranges::count(result.tilesets, entry.firstId, &MapTileset::firstId) == 0;
        if (isGone && usesTileset(result, entry) && !usesTileset(remover, entry))
            result.tilesets.push_back(entry);
    }
    std::ranges::sort(result.tilesets, {}, &MapTileset::firstId);
    for (const Object& model : user.prefabs) {
        const bool isGone = std::ranges::count(result.prefabs, model.id, &Object::id) == 0;
        if (isGone && usesPrefab(result, model.id) && !usesPrefab(remover, model.id))
            result.prefabs.push_back(model);
    }
    for (const auto& [id, rules] : user.ruleSets)
        if (usesRuleSet(result, id))
            result.ruleSets.try_emplace(id, rules);
    if (!std::ranges::all_of(user.files, [&](const auto& file) { return result.files.contains(file.first); })) {
        const std::set<QString> used = namesUsedBy(result, {});
        const std::set<QString> usedAnyway = namesUsedBy(remover, {});
        for (const auto& [name, bytes] : user.files)
            if (usesFile(used, name) && !usesFile(usedAnyway, name))
                result.files.try_emplace(name, bytes);
    }
    return counts() != countsBefore;
}

std::set<QString> idsOfPrefab(const Map& map, const QString& prefab) {
    std::set<QString> ids;
    for (const Level& level : map.levels)
        for (const Object& object : *level.objects)
            if (object.prefab == prefab)
                ids.insert(object.id);
    return ids;
}

/// Placing a game's unique prefab anew replaces its object by one with another id. If two designers did, one must win.
void keepOneUniqueObject(const Versions& maps, bool yields, Map& result) {
    const QString prefab = formatHooksOf(result.game).uniquePrefab();
    if (prefab.isEmpty())
        return;
    const std::set<QString> ours = idsOfPrefab(maps.ours, prefab);
    const std::set<QString> theirs = idsOfPrefab(maps.theirs, prefab);
    if (idsOfPrefab(result, prefab).size() <= std::max(ours.size(), theirs.size()))
        return;
    const std::set<QString>& kept = yields ? ours : theirs;
    for (Level& level : result.levels)
        std::erase_if(level.objects.edit(),
                      [&](const Object& object) { return object.prefab == prefab && !kept.contains(object.id); });
}

merge::KeyedLevels keyedLevelsOf(const Map& map) {
    return merge::withKeys(map.levels, idsOf(map.levels));
}

/// Walks with symbols in place of the links that hold the numbers of levels.
Rebased walkWithSymbolicLinks(Versions maps, const Precedence& precedence, WriteLog* notes) {
    const std::unique_ptr<merge::LevelLinks> links = formatHooksOf(maps.ours.game).makeLevelLinks(maps.ours);
    for (Map* map : {&maps.base, &maps.ours, &maps.theirs}) {
        merge::KeyedLevels levels = keyedLevelsOf(*map);
        links->makeSymbolic(levels);
        map->levels = merge::itemsOf(levels);
    }
    const Edit edit{maps.base, maps.theirs};
    Rebased rebased = Rebaser(precedence, notes, {}).run(edit, maps.ours);
    if (notes)
        return rebased;
    if (const auto needed = links->missingTargets(keyedLevelsOf(rebased.map)); precedence.yields && !needed.empty())
        rebased = Rebaser(precedence, nullptr, needed).run(edit, maps.ours);
    merge::KeyedLevels levels = keyedLevelsOf(rebased.map);
    if (!links->missingTargets(levels).empty())
        rebased.losses << phrase("A link no longer applies, because the level that it leads to was removed.");
    links->makeNumeric(levels);
    rebased.map.levels = merge::itemsOf(levels);
    return rebased;
}

Result<Rebased> walk(Versions maps, const Precedence& precedence, WriteLog* notes) {
    if (maps.base.tilesets != maps.ours.tilesets || maps.base.tilesets != maps.theirs.tilesets) {
        Result<Versions> common = renumbered(std::move(maps));
        if (!common)
            return failure(phrase("The map has no room for more tiles."));
        maps = *std::move(common);
    }
    const auto levelIds = maps.transformed([](const Map& map) { return idsOf(map.levels); });
    const bool haveSameLevels = levelIds.base == levelIds.ours && levelIds.base == levelIds.theirs;
    Rebased rebased = haveSameLevels ? Rebaser(precedence, notes, {}).run({maps.base, maps.theirs}, maps.ours)
                                     : walkWithSymbolicLinks(maps, precedence, notes);
    if (notes)
        return rebased;
    if (keepWhatIsUsed(maps.ours, maps.theirs, rebased.map))
        rebased.losses << phrase("A tileset, a prefab or a file stays, because someone else has begun to use it.");
    keepWhatIsUsed(maps.theirs, maps.ours, rebased.map);
    keepOneUniqueObject(maps, precedence.yields, rebased.map);
    return checkMapShape(rebased.map).map([&] { return std::move(rebased); });
}

} // namespace

Rebased rebase(const Edit& edit, const Map& onto, const Precedence& precedence) {
    Precedence used = precedence;
    if (used.log && used.log->now() <= used.since)
        used.log = nullptr;
    if (!used.log && onto == edit.before)
        return {edit.after};
    Result<Rebased> rebased = walk({edit.before, onto, edit.after}, used, nullptr);
    if (!rebased)
        return {onto, {rebased.error().cause}};
    return *std::move(rebased);
}

void noteWrites(const Edit& edit, WriteLog& log) {
    log.advance();
    static_cast<void>(walk({edit.before, edit.before, edit.after}, {}, &log));
}

} // namespace fuseyard::collab
