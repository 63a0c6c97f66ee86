#include "gamecore/rules/content.h"

#include "gamecore/autotile/baking.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/collision_baking.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/implied.h"
#include "gamecore/map/layer_tree.h"
#include "gamecore/map/own_prefabs.h"
#include "gamecore/rules/game.h"
#include "gamecore/world/components/plane.h"

namespace fuseyard {
namespace {

Result<const Mode*> chooseMode(const Game& game, const Map& map, const QString& wanted) {
    const QString name = wanted.isEmpty() ? map.mode : wanted;
    if (name.isEmpty())
        return &game.defaultMode(map);
    if (const Mode* mode = game.findMode(name))
        return mode;
    QStringList names;
    for (const Mode* mode : game.modes())
        names << mode->name;
    return failure(phrase("the game %1 has no mode \"%2\"", game.name(), excerpt(name)),
                   phrase("Choose from: %1", names.join(", ")));
}

script::EntityOrigin originOf(const Map& map, const Object& object, const Prefab& prefab) {
    Properties properties = propertiesOf(object, &prefab);
    if (properties.contains(reserved::scripts))
        properties[reserved::scripts] = builtin::luaScriptsIn(map, properties).join(", ");
    return {object.id, propertyOf(properties, reserved::name), prefab.sheet, properties};
}

bool hasScripts(const Content& content) {
    if (!scriptsIn(content.map.properties).isEmpty())
        return true;
    for (const Level& level : content.map.levels) {
        for (const Object& object : *level.objects) {
            const Prefab* prefab = findNamed(content.prefabs, object.prefab);
            if (prefab && !builtin::luaScriptsIn(content.map, propertiesOf(object, prefab)).isEmpty())
                return true;
        }
    }
    return false;
}

void loadScripts(Content& content) {
    if (!hasScripts(content))
        return;
    content.scripts = std::make_shared<const script::Scripts>(content.map);
    for (const Prefab& prefab : content.prefabs)
        content.prefabOrigins.push_back(originOf(content.map, {}, prefab));
}

/// Returns the entity among the content's, or null if the object is not one that a world will have.
Entity* place(Content& content, int level, const Object& object) {
    const auto warn = [&](const QString& cause) {
        content.warnings.push_back({phrase("object %1 of level %2: %3", excerpt(object.id), level, cause)});
    };
    if (object.prefab.isEmpty() && !object.figure.shape.isEmpty())
        return nullptr;
    const Prefab* prefab = findNamed(content.prefabs, object.prefab);
    if (!prefab || prefab->group.isEmpty()) {
        warn(phrase("there is no prefab \"%1\" to place, so it is left out", excerpt(object.prefab)));
        return nullptr;
    }

    Entity entity = entityFor(content, level, object, *prefab, warn);
    const Properties properties = propertiesOf(object, prefab);
    applyAppearance(entity, properties, content.presentation);
    if (content.scripts) {
        content.origins.push_back(originOf(content.map, object, *prefab));
        entity.body().origin = countOf(content.origins);
    }
    content.texts.collect(entity, properties);
    if (!entity.has<Spawn>())
        return &content.placed.emplace_back(std::move(entity));
    content.spawns.push_back(std::move(entity));
    return nullptr;
}

void collectPrefabTexts(Content& content) {
    for (int index = 0; index < countOf(content.prefabs); ++index) {
        const Prefab& prefab = at(content.prefabs, index);
        const Entity& entity = at(*content.catalogue, index).entity;
        content.texts.collect(entity, prefab.properties);
        content.texts.collect(entity, content.source.settings, prefab.name + u'.');
        content.texts.collect(entity, content.options.settings, prefab.name + u'.');
    }
}

/// `objectIds` has the id of each entity in `content.placed`.
void markLinkTargets(Content& content, const QStringList& objectIds) {
    for (int index = 0; index < countOf(content.placed); ++index)
        if (const TextKey key = content.texts.linkTo(objectIds[index]); key != 0)
            at(content.placed, index).add<LinkTarget>().key = key;
}

Result<> readLevels(Content& content) {
    QStringList placedIds;
    for (int index = 0; index < countOf(content.map.levels); ++index) {
        const Level& level = at(content.map.levels, index);
        LevelSettings& settings = content.levelSettings.emplace_back();
        for (const auto& [name, text] : level.settings) {
            const auto set = settings.set(name, text);
            if (!set)
                return failure(phrase("level %1: %2", index, set.error().cause));
            if (!*set)
                content.warnings.push_back({phrase("level %1: there is no setting \"%2\"", index, excerpt(name))});
        }
        // Half of the limit is kept for what play creates.
        if (countOf(content.placed) + countOf(content.spawns) + countOf(*level.objects) > limits::objectsPerMap)
            return failure(phrase("the map has more objects and monsters than the limit of %1", limits::objectsPerMap));
        const ObjectLayerLookup layers(level);
        for (const Object& object : *level.objects) {
            Entity* entity = place(content, index, object);
            if (!entity)
                continue;
            placedIds << object.id;
            if (const int plane = layers.planeOf(object); plane != playersPlane)
                entity->add<Plane>().layersBehind = plane;
        }
    }
    markLinkTargets(content, placedIds);
    return {};
}

Result<bool> applySetting(const QString& key, const QString& text, Settings& settings, Catalogue& catalogue) {
    Archetype* archetype = findNamed(catalogue, key.section('.', 0, 0));
    auto set = archetype ? archetype->entity.set(key.section('.', 1), text) : settings.set(key, text);
    if (!set)
        return failure(phrase("the setting %1 is wrong: %2", key, set.error().cause));
    return set;
}

Result<> applyAllSettings(Content& content, Catalogue catalogue) {
    // A map may come from a newer program, so its unknown keys only warn. One that was just typed is a mistake.
    for (const auto& [key, text] : content.source.settings) {
        const auto set = applySetting(key, text, content.settings, catalogue);
        if (!set)
            return failure(set.error());
        if (!*set)
            content.warnings.push_back({phrase("there is no setting \"%1\"", excerpt(key))});
    }
    auto applied = applySettings(content.options.settings, content.settings, catalogue);
    content.catalogue.edit() = std::move(catalogue);
    return applied;
}

} // namespace

Entity entityFor(const Content& content, int level, const Object& object, const Prefab& prefab,
                 const std::function<void(const QString&)>& warn) {
    const Archetype* archetype = findNamed(*content.catalogue, object.prefab);
    Q_ASSERT(archetype);
    Entity entity = archetype->entity;
    Body& body = entity.body();
    const Box box = content.map.boxOf(object, &prefab);
    body.level = level;
    body.moveTo(box);
    body.width = box.width;
    body.height = box.height;
    applyScriptComponents(entity, content.map, object, prefab);
    const Properties properties = effectivePropertiesOf(object);
    if (const auto behaviours = properties.find(reserved::behaviours); behaviours != properties.end())
        if (const auto set = entity.setBehaviours(behaviours->second); !set && warn)
            warn(set.error().cause);
    for (const auto& [name, text] : properties)
        if (const auto set = entity.set(name, text); !set && warn)
            warn(set.error().cause);
    if (isUnseen(object))
        entity.add<Appearance>().hidden = true;
    if (object.figure.implied.contains(implied::trigger))
        entity.add<Trigger>();
    return entity;
}

void applyScriptComponents(Entity& entity, const Map& map, const Object& object, const Prefab& prefab) {
    const Properties& listing = object.properties.contains(reserved::scripts) ? object.properties : prefab.properties;
    if (!listing.contains(reserved::scripts))
        return;
    const QStringList wanted = builtin::scriptComponentsIn(map, listing);
    for (const QString& name : builtin::scriptComponents(map.game)) {
        const ComponentType& type = *findComponentType(name);
        if (!wanted.contains(name)) {
            entity.components().remove(type);
        } else if (!entity.components().find(type.number)) {
            entity.components().setEnabled(type, true);
            for (const auto& [key, text] : prefab.properties)
                entity.valuesOf(type).setProperty(key, text);
        }
    }
}

void applyAppearance(Entity& entity, const Properties& properties, Shared<PresentationState>& presentation) {
    const auto idFor = [&](const QString& text) {
        const AssetNameId known = presentation->findAssetName(text);
        return known != 0 || text.isEmpty() ? known : presentation.edit().addAssetName(text);
    };
    if (const AssetNameId art = idFor(propertyOf(properties, reserved::art)); art != 0)
        entity.add<Appearance>().art = art;
    if (entity.has<Emitter>())
        entity.get<Emitter>().sound = idFor(propertyOf(properties, reserved::sound));
}

const Entity& Content::archetype(QLatin1String prefab) const {
    const Archetype* found = source.prefabs.empty() ? nullptr : findNamed(*catalogue, shadowedPrefabName(prefab));
    if (!found)
        found = findNamed(*catalogue, prefab);
    Q_ASSERT(found);
    return found->entity;
}

Result<> applySettings(const Properties& values, Settings& settings, Catalogue& catalogue) {
    for (const auto& [key, text] : values) {
        const auto set = applySetting(key, text, settings, catalogue);
        if (!set)
            return failure(set.error());
        if (!*set)
            return failure(phrase("there is no setting \"%1\"", excerpt(key)),
                           phrase("\"fuseyard info PATH --settings\" lists them"));
    }
    return {};
}

Result<ContentPtr> buildContent(const Map& map, const PlayOptions& options) {
    Content content;
    content.game = findGame(map.game);
    if (!content.game)
        return failure(phrase("there is no game \"%1\"", excerpt(map.game)));
    if (options.level < -1 || options.level >= countOf(map.levels))
        return failure(
            phrase("there is no level %1: the map has levels 0 to %2", options.level, countOf(map.levels) - 1));
    content.options = options;

    auto prefabs = builtin::prefabsFor(map);
    if (!prefabs)
        return failure(prefabs.error());
    content.prefabs = *std::move(prefabs);
    auto source = withRuleObjects(map, content.prefabs);
    if (!source)
        return failure(source.error());
    content.source = *std::move(source);

    const auto mode = chooseMode(*content.game, content.source, options.mode);
    if (!mode)
        return failure(mode.error());
    content.mode = *mode;

    auto catalogue = compilePrefabs(content.prefabs);
    if (!catalogue)
        return failure(catalogue.error());
    if (const auto applied = applyAllSettings(content, *std::move(catalogue)); !applied)
        return failure(applied.error());

    content.map = content.game->prepare(bakeCollisions(content.source).map);
    content.collisions = content.map.collisions();
    loadScripts(content);
    collectPrefabTexts(content);
    if (const auto read = readLevels(content); !read)
        return failure(read.error());
    content.firstLevel = options.level >= 0 ? options.level : content.game->firstLevel(content);
    return std::make_shared<const Content>(std::move(content));
}

World blankWorld(const Content& content) {
    World world;
    for (const Level& level : content.map.levels) {
        auto& layers = world.tiles.emplace_back();
        for (const Layer& layer : level.layers)
            layers.push_back(layer.tiles);
    }
    return world;
}

} // namespace fuseyard
