#include "gamecore/formats/import/import_choices.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/import/keywords.h"

namespace fuseyard {
namespace {

bool hasTiles(const Layer& layer) {
    return layer.tiles.storedCells() > 0;
}

} // namespace

QString kindOf(const Figure& figure) {
    if (!figure.kind.isEmpty() && !figure.name.isEmpty() && wordsOf(figure.kind).contains(portalKeywords()))
        return figure.kind + u' ' + figure.name;
    return figure.kind.isEmpty() ? figure.name : figure.kind;
}

std::map<QString, QString> guessPrefabs(const Level& level, std::span<const Prefab> prefabs) {
    std::map<QString, bool> allRectangles;
    for (const Object& object : *level.objects)
        if (!object.figure.shape.isEmpty())
            allRectangles.try_emplace(kindOf(object.figure), true).first->second &=
                object.figure.shape == u"rectangle" && object.figure.rotation == 0;
    std::map<QString, QString> guesses;
    const auto placeable = [&](const QString& name) {
        return findNamed(prefabs, name) && !findNamed(prefabs, name)->group.isEmpty();
    };
    for (const auto& [kind, rectangles] : allRectangles) {
        const QString words = wordsOf(kind);
        QString guess = placeable(kind.toLower()) ? kind.toLower() : importTarget().prefabForWords(words);
        if (guess.isEmpty() && rectangles && !words.contains(u' ') &&
            (words.contains(collisionKeywords()) || words.contains(groundKeywords())))
            guess = importTarget().collisionPrefab();
        guesses[kind] = placeable(guess) ? guess : QString();
    }
    // Where something else marks the player's start, a bare "spawn" is where other things appear.
    const auto namesThePlayer = [](const auto& guess) {
        return guess.second == "spawn" && wordsOf(guess.first) != "spawn";
    };
    if (std::ranges::any_of(guesses, namesThePlayer))
        for (auto& guess : guesses)
            if (guess.second == "spawn" && !namesThePlayer(guess))
                guess.second.clear();
    return guesses;
}

std::vector<LayerRole> guessLayerRoles(const Level& level) {
    static const QRegularExpression sceneryWords =
        anyKeywordOf("bg|back|background|backdrop|foreground|fg|front|deco|decor|decoration|sky|cloud|parallax|detail");
    // 3 marks collisions, 2 is named like ground, 1 might be anything.
    const auto rankOf = [](const Layer& layer) {
        const QString words = wordsOf(layer.name);
        if (!hasTiles(layer))
            return 0;
        const auto saysSolid = [](const auto& property) {
            return parseFlag(property.second).value_or(false) &&
                   (property.first == u"solid" || wordsOf(property.first).contains(collisionKeywords()));
        };
        if (words.contains(collisionKeywords()) || std::ranges::any_of(layer.properties, saysSolid))
            return 3;
        if (words.contains(sceneryWords) || layer.parallax != 1 || !layer.visible)
            return 0;
        return words.contains(groundKeywords()) ? 2 : 1;
    };
    std::vector<int> ranks;
    std::ranges::transform(level.layers, std::back_inserter(ranks), rankOf);
    const int best = ranks.empty() ? 0 : std::ranges::max(ranks);
    const bool hasOtherArt = std::ranges::count_if(level.layers, hasTiles) > 1;
    std::vector<LayerRole> roles;
    for (int index = 0; index < countOf(ranks); ++index) {
        const Layer& layer = at(level.layers, index);
        // With no name to go by, the frontmost layer is the likeliest to be walked on.
        const bool chosen = at(ranks, index) == best &&
                            (best > 1 || (best == 1 && std::count(ranks.begin() + index, ranks.end(), 1) == 1));
        roles.push_back({chosen, !layer.visible || (hasOtherArt && wordsOf(layer.name).contains(collisionKeywords()))});
    }
    return roles;
}

std::optional<Collision> guessCollision(const QString& words) {
    static const std::array table{
        std::pair(Collision::OneWay, anyKeywordOf("one ?way|semi ?solid|jump ?through|ledge")),
        std::pair(Collision::SlopeUp, anyKeywordOf("slope up")),
        std::pair(Collision::SlopeDown, anyKeywordOf("slope down")),
        std::pair(Collision::Spikes, anyKeywordOf("spike|hazard|lava|deadly")),
        std::pair(Collision::Breakable, anyKeywordOf("breakable|destructible")),
        std::pair(Collision::None,
                  anyKeywordOf("decor|decoration|passable|ladder|water|(solid|collides|collidable) false")),
    };
    const QString plain = wordsOf(words);
    for (const auto& [collision, pattern] : table)
        if (plain.contains(pattern))
            return collision;
    return std::nullopt;
}

Offset prefabShift(const Map& map, const Object& object, const Prefab* prefab) {
    if (!prefab || (prefab->resizable && object.width > 0 && object.height > 0))
        return {};
    return {(object.width - prefab->width * map.tilePixels.width / double{unitsPerTile}) / 2,
            object.height - prefab->height * map.tilePixels.height / double{unitsPerTile}};
}

QString tileKey(const Tileset& tileset, int number) {
    return tileset.label + u' ' + QString::number(number);
}

void applyChoices(Map& map, const ImportChoices& choices, std::span<const Prefab> prefabs) {
    for (Level& level : map.levels) {
        for (Layer& layer : level.layers)
            if (const auto chosen = choices.solid.find(layer.name); chosen != choices.solid.end())
                layer.solid = chosen->second;
        for (Object& object : level.objects.edit()) {
            const auto chosen = choices.prefabs.find(kindOf(object.figure));
            if (object.figure.shape.isEmpty() || chosen == choices.prefabs.end() || chosen->second == object.prefab)
                continue;
            const Offset before = prefabShift(map, object, findNamed(prefabs, object.prefab));
            object.prefab = chosen->second;
            const Offset after = prefabShift(map, object, findNamed(prefabs, object.prefab));
            object.x = std::clamp(object.x + after.x - before.x, -limits::coordinate, limits::coordinate);
            object.y = std::clamp(object.y + after.y - before.y, -limits::coordinate, limits::coordinate);
        }
    }
    for (MapTileset& entry : map.tilesets) {
        for (const auto& [key, collision] : choices.tiles) {
            const int number = key.section(u' ', -1).toInt();
            const Tileset& tileset = *entry.tileset;
            if (tileset.image && tileset.path.isEmpty() && key == tileKey(tileset, number) && number >= 0 &&
                number < std::min(tileset.count, Tileset::mostDescribed) && tileset.tile(number).collision != collision)
                entry.tileset.edit().editTile(number).collision = collision;
        }
    }
}

} // namespace fuseyard
