#include "gamecore/formats/import/import_choices.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/collision_baking.h"
#include "gamecore/formats/import/guessing.h"
#include "gamecore/formats/import/import_target.h"
#include "gamecore/formats/import/keywords.h"
#include "gamecore/formats/tiled/layer_alignment.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/implied.h"

namespace fuseyard {
namespace {

/// A layer from Tiled that becomes solid collides where its offset shows it.
void applyLayerChoices(const Map& map, Level& level, const std::map<QString, bool>& solid) {
    std::set<int> wereSolid;
    for (Layer& layer : level.layers) {
        if (layer.solid)
            wereSolid.insert(layer.roundTripId);
        if (const auto chosen = solid.find(layer.name); chosen != solid.end())
            layer.solid = chosen->second;
    }
    if (Warnings ignored; map.roundTrip.format == u"tiled")
        tiled::alignSolidLayers({}, level, map.tilePixels, wereSolid, ignored);
}

void applyTileChoices(MapTileset& entry, const std::map<QString, Collision>& choices) {
    // A built-in tileset cannot be changed, and one in a file of its own is shared with other maps.
    if (!entry.tileset->image || !entry.tileset->path.isEmpty())
        return;
    for (const auto& [key, collision] : choices) {
        const Tileset& tileset = *entry.tileset;
        const int number = key.section(u' ', -1).toInt();
        const bool exists = number >= 0 && number < std::min(tileset.count, Tileset::mostDescribed);
        if (exists && key == tileKey(tileset, number) && tileset.tile(number).collision != collision)
            entry.tileset.edit().editTile(number).collision = collision;
    }
}

void applyFigureChoice(const Map& map, Object& object, QString choice, std::span<const Prefab> prefabs) {
    const ImportTarget* target = findImportTarget(map.game);
    // A box could not have the figure's shape.
    const bool isUprightBox = !object.figure.shape.startsWith("poly") && object.figure.rotation == 0;
    if (target && !choice.isEmpty() && choice == target->boxFor(Collision::Solid).prefab && !isUprightBox)
        choice = nameOfCollision(Collision::Solid);
    if (choice == choiceOf(object))
        return;
    Object chosen = object;
    chosen.figure.implied.clear();
    chosen.prefab = findNamed(prefabs, choice) ? choice : QString();
    if (target && !chosen.prefab.isEmpty())
        target->hideForeignProperties(chosen);
    else if (chosen.prefab.isEmpty() && findCollision(choice))
        chosen.figure.implied[implied::area] = choice;
    else if (chosen.prefab.isEmpty() && !choice.isEmpty())
        return;
    setFigurePrefab(map, object, chosen.prefab, chosen.figure.implied, prefabs);
}

} // namespace

bool isPortalName(const QString& words) {
    static const QRegularExpression portal = anyKeywordOf("door|portal|warp|teleport|teleporter");
    return words.contains(portal);
}

QString kindOf(const Figure& figure) {
    if (!figure.kind.isEmpty() && !figure.name.isEmpty() && isPortalName(wordsOf(figure.kind)))
        return figure.kind + u' ' + figure.name;
    return figure.kind.isEmpty() ? figure.name : figure.kind;
}

QString kindAndTileOf(const Figure& figure) {
    return kindOf(figure) + u'#' + QString::number(figure.tile & tile::idMask);
}

Offset prefabShift(const Map& map, const Object& object, const Prefab* prefab) {
    if (!prefab)
        return {};
    const auto shiftOf = [&](const char* key) {
        return object.figure.implied.empty() ? 0 : parseNumber(propertyOf(object.figure.implied, key)).value_or(0);
    };
    Offset shift{shiftOf(implied::shiftX), shiftOf(implied::shiftY)};
    if ((prefab->resizable || keepsFigureSize(object)) && object.width > 0 && object.height > 0)
        return shift;
    shift.x += (object.width - prefab->width * map.tilePixels.width / double{unitsPerTile}) / 2;
    shift.y += object.height - prefab->height * map.tilePixels.height / double{unitsPerTile};
    return shift;
}

void setFigurePrefab(const Map& map, Object& object, QString prefab, Properties implied,
                     std::span<const Prefab> prefabs) {
    const Offset before = prefabShift(map, object, findNamed(prefabs, object.prefab));
    object.prefab = std::move(prefab);
    object.figure.implied = std::move(implied);
    const Offset after = prefabShift(map, object, findNamed(prefabs, object.prefab));
    object.x = std::clamp(object.x + (after.x - before.x), -limits::coordinate, limits::coordinate);
    object.y = std::clamp(object.y + (after.y - before.y), -limits::coordinate, limits::coordinate);
}

QString choiceOf(const Object& object) {
    const std::optional<Collision> area = areaCollisionOf(object);
    return area ? nameOfCollision(*area) : object.prefab;
}

QString tileKey(const Tileset& tileset, int number) {
    return tileset.label + u' ' + QString::number(number);
}

void applyChoices(Map& map, const ImportChoices& choices) {
    if (choices.game != map.game && findImportTarget(choices.game))
        guessMeaning(map, choices.game);
    const std::vector<Prefab> prefabs = builtin::prefabsFor(map).value_or(std::vector<Prefab>());
    const auto spawnCount = [&] { return std::ranges::count(*map.levels.front().objects, "spawn", &Object::prefab); };
    const auto spawnsBefore = spawnCount();
    for (Level& level : map.levels) {
        applyLayerChoices(map, level, choices.solid);
        if (choices.prefabs.empty())
            continue;
        for (Object& object : level.objects.edit()) {
            auto chosen = choices.prefabs.find(kindAndTileOf(object.figure));
            if (chosen == choices.prefabs.end())
                chosen = choices.prefabs.find(kindOf(object.figure));
            if (!object.figure.shape.isEmpty() && chosen != choices.prefabs.end())
                applyFigureChoice(map, object, chosen->second, prefabs);
        }
    }
    if (spawnCount() != spawnsBefore)
        fitCapacityToSpawns(map);
    for (MapTileset& entry : map.tilesets)
        applyTileChoices(entry, choices.tiles);
    if (const ImportTarget* target = findImportTarget(map.game); target && bakeCollisions(map).hasSteps)
        map.settings.merge(target->settingsForSteps());
}

} // namespace fuseyard
