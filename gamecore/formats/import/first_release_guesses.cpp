#include "gamecore/formats/import/first_release_guesses.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/formats/import/keywords.h"
#include "gamecore/map/layer_tree.h"

namespace fuseyard::first_release {
namespace {

const QRegularExpression& collisionWords() {
    static const QRegularExpression words =
        anyKeywordOf("collision|collider|collide|collidable|hitbox|hitboxes|physics|meta");
    return words;
}

const QRegularExpression& groundWords() {
    static const QRegularExpression words =
        anyKeywordOf("solid|ground|terrain|platform|wall|floor|block|obstacle|level|main|world");
    return words;
}

bool hasTiles(const Layer& layer) {
    return layer.tiles.storedCells() > 0;
}

/// Says how likely a layer is to be the one that collides. The later values are the likelier.
enum class GroundEvidence : std::uint8_t { Scenery, Neutral, NamedLikeGround, MarksCollisions };

GroundEvidence groundEvidenceOf(const Layer& layer) {
    static const QRegularExpression scenery =
        anyKeywordOf("bg|back|background|backdrop|foreground|fg|front|deco|decor|decoration|sky|cloud|parallax|detail");
    if (!hasTiles(layer))
        return GroundEvidence::Scenery;
    const QString words = wordsOf(layer.name);
    const auto saysSolid = [](const auto& property) {
        return parseFlag(property.second).value_or(false) &&
               (property.first == u"solid" || wordsOf(property.first).contains(collisionWords()));
    };
    if (words.contains(collisionWords()) || std::ranges::any_of(layer.properties, saysSolid))
        return GroundEvidence::MarksCollisions;
    if (words.contains(scenery) || layer.parallax != 1 || !layer.visible)
        return GroundEvidence::Scenery;
    return words.contains(groundWords()) ? GroundEvidence::NamedLikeGround : GroundEvidence::Neutral;
}

/// A prefab, and the words that other editors' maps use for it.
struct PrefabKeywords {
    const char* prefab;
    QRegularExpression keywords;
};

/// A named portal is the way in or the way out only if its name says so.
QString prefabForPortal(const QString& words) {
    static const QRegularExpression wayIn(R"( (main|start|entrance|entry)$)");
    static const QRegularExpression wayOut(R"( (next|exit|end|goal|finish)$)");
    if (words.contains(wayIn))
        return "spawn";
    if (words.contains(wayOut) || words.startsWith("exit"))
        return "goal";
    return {};
}

QString prefabForWords(const QString& words) {
    // The first match wins. The first row keeps areas such as "enemy trigger" from becoming what they are about.
    static const std::array table{
        PrefabKeywords{"", anyKeywordOf("kill|killing|death|trigger|camera|path|bound")},
        PrefabKeywords{"lizard-goon",
                       anyKeywordOf("enemy|enemies|monster|mob|foe|badguy|baddie|boss|slime|goblin|skeleton|zombie")},
        PrefabKeywords{"checkpoint", anyKeywordOf("check ?point|save ?point")},
        PrefabKeywords{"meat", anyKeywordOf("health|heart|food|potion|consumable|medkit|life")},
        PrefabKeywords{
            "coin", anyKeywordOf("coin|gem|star|gold|ring|treasure|chest|collect[ai]ble|pickup|item|material|fruit")},
        PrefabKeywords{"ammo1", anyKeywordOf("ammo|ammunition|weapon")},
        PrefabKeywords{"spring", anyKeywordOf("spring|bouncer|trampoline|jump ?pad")},
        PrefabKeywords{"platform", anyKeywordOf("moving ?platform|elevator|lift")},
        PrefabKeywords{"spawn", anyKeywordOf("player|hero|start|entrance|entry|spawn|spawn ?point")},
        PrefabKeywords{"goal", anyKeywordOf("goal|exit|finish|end|flag")},
    };
    if (isPortalName(words) && words.contains(u' '))
        return prefabForPortal(words);
    for (const PrefabKeywords& entry : table)
        if (words.contains(entry.keywords))
            return entry.prefab;
    return {};
}

} // namespace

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
        const bool isNamesake = placeable(kind.toLower()) && hasPrefab(game, kind.toLower());
        QString guess = isNamesake ? kind.toLower() : prefabForWords(words);
        if (guess.isEmpty() && rectangles && !words.contains(u' ') &&
            (words.contains(collisionWords()) || words.contains(groundWords())))
            guess = "barrier";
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
        const bool onlyMarksCollisions = hasOtherArt && wordsOf(layer.name).contains(collisionWords());
        roles.push_back({.solid = solid, .designerOnly = !layer.visible || onlyMarksCollisions});
    }
    return roles;
}

std::optional<Collision> guessCollision(const QString& description) {
    static const std::array table{
        std::pair(Collision::OneWay, anyKeywordOf("one ?way|semi ?solid|jump ?through|ledge")),
        std::pair(Collision::SlopeUp, anyKeywordOf("slope up")),
        std::pair(Collision::SlopeDown, anyKeywordOf("slope down")),
        std::pair(Collision::Spikes, anyKeywordOf("spike|hazard|lava|deadly")),
        std::pair(Collision::Breakable, anyKeywordOf("breakable|destructible")),
        std::pair(Collision::None,
                  anyKeywordOf("decor|decoration|passable|ladder|water|(solid|collides|collidable) false")),
    };
    const QString plain = wordsOf(description);
    for (const auto& [collision, pattern] : table)
        if (plain.contains(pattern))
            return collision;
    return std::nullopt;
}

} // namespace fuseyard::first_release
