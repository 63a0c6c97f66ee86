#include "gamecore/formats/first_release.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::first_release {
namespace {

using NameLists = std::map<QString, QStringList>;

QStringList textsOfList(const YamlNode& list) {
    QStringList texts;
    for (const YamlNode& item : list.items())
        texts << item.text();
    return texts;
}

NameLists listsUnder(const YamlNode& mapping) {
    NameLists lists;
    for (const YamlNode& list : mapping.entries())
        lists[list.name] = textsOfList(list);
    return lists;
}

bool isListed(const NameLists& lists, const QString& key, const QString& name) {
    const auto list = lists.find(key);
    return list != lists.end() && list->second.contains(name);
}

/// Returns the names among `present` that `list` lacks.
QStringList namesMissingFrom(const YamlNode& list, QStringList present) {
    const QStringList listed = textsOfList(list);
    present.removeIf([&](const QString& name) { return listed.contains(name); });
    return present;
}

/// The contents of the file, and how today's resources differ from them.
struct Inventory {
    explicit Inventory(const YamlNode& root)
        : modes(textsOfList(root.require("modes"))), sheets(textsOfList(root.require("sheets"))),
          sounds(textsOfList(root.require("sounds"))), prefabs(listsUnder(root.require("prefabs"))),
          tileCounts(root.propertiesOf("tiles")), newerSettings(textsOfList(root.require("newer-settings"))),
          newerLevelSettings(textsOfList(root.require("newer-level-settings"))),
          newerMusic(namesMissingFrom(root.require("music"), builtin::musicNames())) {
        for (const YamlNode& game : root.require("newer-properties").entries())
            newerProperties[game.name] = listsUnder(game);
    }

    QStringList modes;
    QStringList sheets;
    QStringList sounds;
    NameLists prefabs; ///< By game.
    Properties tileCounts;
    QStringList newerSettings;
    QStringList newerLevelSettings;
    QStringList newerMusic;
    std::map<QString, NameLists> newerProperties; ///< By game, and then by prefab.
};

const Inventory& inventory() {
    static const Inventory read(parseYaml(valueOrThrow(readFile(":/releases/1.0.yaml"))));
    return read;
}

bool isNewerPrefab(const QString& game, const QString& prefab) {
    return !hasPrefab(game, prefab) && builtin::hasPrefab(game, prefab);
}

bool isNewerSound(const QString& name) {
    static const QStringList present = builtin::soundNames();
    return !hasSound(name) && present.contains(name);
}

bool isNewerBackdrop(const QString& name) {
    static const QStringList present = builtin::backdropNames();
    return present.contains(name) && !inventory().sheets.contains("backdrop/" + name);
}

bool isNewerTileValue(const Map& map, TileValue value) {
    const TileRef found = map.tileOf(value);
    return found.tileset != nullptr && !found.tileset->image && found.number >= tileCountOf(found.tileset->name);
}

/// Finds the first newer part of one map. It remembers the tiles and the art that it has found to be old.
class NewerPartFinder {
public:
    explicit NewerPartFinder(const Map& map) : m_map(map) {}

    bool run() {
        const auto isNewerKey = [this](const auto& setting) { return isNewerSetting(m_map, setting.first); };
        return (!m_map.mode.isEmpty() && !hasMode(m_map.mode)) || std::ranges::any_of(m_map.settings, isNewerKey) ||
               std::ranges::any_of(m_map.tilesets, isNewerTileset) ||
               std::ranges::any_of(m_map.prefabs,
                                   [this](const Object& model) { return isNewer(model, model.prefab); }) ||
               std::ranges::any_of(m_map.levels, [this](const Level& level) { return isNewer(level); });
    }

private:
    static bool isNewerTileset(const MapTileset& entry) {
        const Tileset& tileset = *entry.tileset;
        return tileset.image ? !hasCollisionsOf(tileset) : tileCountOf(tileset.name) == 0;
    }

    bool isNewer(const Level& level) {
        const auto isSwitchedOn = [](const auto& setting) {
            return inventory().newerLevelSettings.contains(setting.first) && parseFlag(setting.second).value_or(true);
        };
        const auto isNewerObject = [this](const Object& object) {
            return isNewer(object, basePrefabOf(m_map, object));
        };
        return std::ranges::any_of(level.settings, isSwitchedOn) || isNewerBackdrop(level.backdrop) ||
               inventory().newerMusic.contains(level.music) || std::ranges::any_of(*level.objects, isNewerObject) ||
               std::ranges::any_of(
                   level.layers, [this](const Layer& layer) { return layer.collision || hasNewerTiles(layer.tiles); });
    }

    bool isNewer(const Object& object, const QString& basePrefab) {
        if (isNewerPrefab(m_map.game, basePrefab) || !object.figure.implied.empty())
            return true;
        if (basePrefab.isEmpty() || object.properties.empty())
            return false;
        const QString art = propertyOf(object.properties, reserved::art);
        if (m_oldArt.insert(art).second && isNewerArt(art) && findAsset(m_map, art, pictureEndings).isEmpty())
            return true;
        const QString sound = propertyOf(object.properties, reserved::sound);
        const bool emitsSound = basePrefab == u"emitter" || basePrefab == u"torch";
        return emitsSound && isNewerSound(sound) && findAsset(m_map, sound, soundEndings).isEmpty();
    }

    bool hasNewerTiles(const TileGrid& tiles) {
        const auto isBuiltIn = [](const MapTileset& entry) { return !entry.tileset->image; };
        if (std::ranges::none_of(m_map.tilesets, isBuiltIn))
            return false;
        bool found = false;
        tiles.forEachChangedRun(TileGrid(tiles.size()), [&](Cell, int, TileValue value) {
            found = found || (m_oldTiles.insert(value).second && isNewerTileValue(m_map, value));
        });
        return found;
    }

    const Map& m_map;
    std::set<QString> m_oldArt;
    std::set<TileValue> m_oldTiles;
};

} // namespace

bool hasMode(const QString& mode) {
    return inventory().modes.contains(mode);
}

bool hasPrefab(const QString& game, const QString& prefab) {
    return isListed(inventory().prefabs, game, prefab);
}

bool hasSound(const QString& sound) {
    return inventory().sounds.contains(sound);
}

bool hasCollision(Collision kind) {
    return kind <= Collision::Breakable;
}

bool hasCollisionsOf(const Tileset& tileset) {
    const auto isKnown = [](const Tile& tile) { return hasCollision(tile.collision) && tile.shapes.empty(); };
    return hasCollision(tileset.defaultCollision) && std::ranges::all_of(tileset.tiles, isKnown);
}

int tileCountOf(const QString& tileset) {
    return propertyOf(inventory().tileCounts, tileset).toInt();
}

bool isNewerArt(const QString& name) {
    return name.contains(u'/') && !inventory().sheets.contains(name.section(u'/', 0, -2)) && builtin::hasArt(name);
}

bool isNewerTile(const QString& name) {
    const QString tilesetName = name.section(u'/', 0, 0);
    if (!name.contains(u'/') || !builtin::tilesetNames().contains(tilesetName))
        return false;
    const std::vector<Tile> tiles = builtin::tileset(tilesetName).value_or(Tileset()).tiles;
    const Tile* tile = findNamed(tiles, name.section(u'/', 1));
    return tile != nullptr && tile - tiles.data() >= tileCountOf(tilesetName);
}

bool isNewerProperty(const QString& game, const QString& prefab, const QString& property) {
    const auto lists = inventory().newerProperties.find(game);
    return lists != inventory().newerProperties.end() && isListed(lists->second, prefab, property);
}

bool isNewerSetting(const Map& map, const QString& key) {
    const QString prefab = basePrefabOf(map, {.id = {}, .prefab = key.section(u'.', 0, 0)});
    const QString property = key.section(u'.', 1);
    // Only the fields of components can be set for a prefab, and in release 1.0 these were the properties of scripts.
    const bool wasOfAScript =
        property.contains(u'.') && builtin::scriptComponents(map.game).contains(key.section(u'.', 1, 1));
    return inventory().newerSettings.contains(key) || wasOfAScript || isNewerPrefab(map.game, prefab) ||
           isNewerProperty(map.game, prefab, property);
}

bool usesNewerParts(const Map& map) {
    return NewerPartFinder(map).run();
}

bool understands(const Map& map) {
    const auto hasNewerProperty = [&](const Object& object, const QString& prefab) {
        const auto isNewer = [&](const auto& property) { return isNewerProperty(map.game, prefab, property.first); };
        return std::ranges::any_of(object.properties, isNewer);
    };
    for (const Object& model : map.prefabs)
        if (hasNewerProperty(model, model.prefab))
            return false;
    for (const Level& level : map.levels)
        for (const Object& object : *level.objects)
            if (!object.properties.empty() && hasNewerProperty(object, basePrefabOf(map, object)))
                return false;
    return !usesNewerParts(map);
}

} // namespace fuseyard::first_release
