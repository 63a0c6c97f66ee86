#include "gamecore/formats/import/import_choices.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/import/keywords.h"
#include "gamecore/map/layer_tree.h"

namespace fuseyard {
namespace {

bool hasTiles(const Layer& layer) {
    return layer.tiles.storedCells() > 0;
}

/// Says how likely a layer is to be the one that collides. The later values are the likelier.
enum class GroundEvidence : std::uint8_t { Scenery, Neutral, NamedLikeGround, MarksCollisions };

GroundEvidence groundEvidenceOf(const Layer& layer) {
    static const QRegularExpression sceneryKeywords =
        anyKeywordOf("bg|back|background|backdrop|foreground|fg|front|deco|decor|decoration|sky|cloud|parallax|detail");
    if (!hasTiles(layer))
        return GroundEvidence::Scenery;
    const QString words = wordsOf(layer.name);
    const auto saysSolid = [](const auto& property) {
        return parseFlag(property.second).value_or(false) &&
               (property.first == u"solid" || wordsOf(property.first).contains(collisionKeywords()));
    };
    if (words.contains(collisionKeywords()) || std::ranges::any_of(layer.properties, saysSolid))
        return GroundEvidence::MarksCollisions;
    if (words.contains(sceneryKeywords) || layer.parallax != 1 || !layer.visible)
        return GroundEvidence::Scenery;
    return words.contains(groundKeywords()) ? GroundEvidence::NamedLikeGround : GroundEvidence::Neutral;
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

} // namespace

QString kindOf(const Figure& figure) {
    if (!figure.kind.isEmpty() && !figure.name.isEmpty() && wordsOf(figure.kind).contains(portalKeywords()))
        return figure.kind + u' ' + figure.name;
    return figure.kind.isEmpty() ? figure.name : figure.kind;
}

std::map<QString, QString> guessPrefabs(const Level& level, const QString& game, std::span<const Prefab> prefabs) {
    std::map<QString, bool> allRectangles;
    for (const Object& object : *level.objects) {
        const Figure& figure = object.figure;
        if (figure.shape.isEmpty())
            continue;
        const auto entry = allRectangles.try_emplace(kindOf(figure), true).first;
        if (figure.shape != u"rectangle" || figure.rotation != 0)
            entry->second = false;
    }
    std::map<QString, QString> guesses;
    const auto placeable = [&](const QString& name) {
        const Prefab* prefab = findNamed(prefabs, name);
        return prefab && !prefab->group.isEmpty();
    };
    for (const auto& [kind, rectangles] : allRectangles) {
        const QString words = wordsOf(kind);
        // A file stores only the prefabs that differ from the guess, so a newer prefab must not change a guess.
        const bool isNamesake = placeable(kind.toLower()) && first_release::hasPrefab(game, kind.toLower());
        QString guess = isNamesake ? kind.toLower() : importTarget().prefabForWords(words);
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

std::vector<LayerRole> guessLayerRoles(Level level) {
    dissolveGroups(level);
    std::vector<GroundEvidence> evidence;
    std::ranges::transform(level.layers, std::back_inserter(evidence), groundEvidenceOf);
    const GroundEvidence best = evidence.empty() ? GroundEvidence::Scenery : std::ranges::max(evidence);
    const bool hasOtherArt = std::ranges::count_if(level.layers, hasTiles) > 1;
    std::vector<LayerRole> roles;
    for (int index = 0; index < countOf(evidence); ++index) {
        const Layer& layer = at(level.layers, index);
        bool solid = best != GroundEvidence::Scenery && at(evidence, index) == best;
        // With no name to go by, only the frontmost candidate is taken to be walked on.
        if (best == GroundEvidence::Neutral && std::count(evidence.begin() + index + 1, evidence.end(), best) > 0)
            solid = false;
        const bool onlyMarksCollisions = hasOtherArt && wordsOf(layer.name).contains(collisionKeywords());
        roles.push_back({.solid = solid, .designerOnly = !layer.visible || onlyMarksCollisions});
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
    for (MapTileset& entry : map.tilesets)
        applyTileChoices(entry, choices.tiles);
}

} // namespace fuseyard
