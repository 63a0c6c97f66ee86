#include "gamecore/session/playtest_carryover.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/step.h"
#include "gamecore/world/components/voices.h"

#include <set>

namespace fuseyard {
namespace {

/// Returns the world in which a content begins. An entity's origin is the number of the map object that spawned it,
/// from 1. Only content with scripts has origins of its own, so they are added here to any other.
World initialWorldOf(Content content, const World& old) {
    content.firstLevel = old.match.level;
    if (!content.scripts) {
        for (int index = 0; index < countOf(content.placed); ++index)
            at(content.placed, index).body().origin = index + 1;
    }
    return createWorld(content, 1, Countdown::Skip, old.tick);
}

/// Returns null if the entity was not spawned by an object of the map, or the content has no scripts.
const script::EntityOrigin* originIn(const Content& content, const Entity& entity) {
    const int index = entity.body().origin - 1;
    return hasIndex(content.origins, index) ? &at(content.origins, index) : nullptr;
}

/// Matches the objects of two versions of a map, and builds the world that goes on.
class Carryover {
public:
    Carryover(const Content& edited, const Content& before, const World& old, World& world)
        : m_edited(edited), m_before(before), m_old(old), m_world(world), m_initialBefore(initialWorldOf(before, old)),
          m_initialAfter(initialWorldOf(edited, old)), m_played(old.entities) {}

    void run() {
        recoverOrigins();
        matchObjects();
        m_world.entities.clear();
        m_world.match.nextEntity = m_old.match.nextEntity;
        for (const Entity& entity : m_played)
            carryEntity(entity);
        addNewObjects();
        if (m_edited.scripts)
            carryScripts();
    }

private:
    /// A game without scripts that was never resumed has no origins. Its entities still have the ids that they were
    /// spawned with, so their origins can be looked up by id.
    void recoverOrigins() {
        const auto hasOrigin = [](const Entity& entity) { return entity.body().origin != 0; };
        if (m_before.scripts || std::ranges::any_of(m_played, hasOrigin))
            return;
        for (Entity& entity : m_played) {
            const Entity* original = m_initialBefore.find(entity.id);
            if (original && original->prefab == entity.prefab)
                entity.body().origin = original->body().origin;
        }
    }

    /// Numbers the prefab, the art and the sound as the new world does. Returns nothing if the prefab is gone.
    std::optional<Entity> renumbered(Entity entity, const World& from) {
        const Archetype* archetype = findNamed(*m_world.catalogue, from.prefabName(entity.prefab));
        if (!archetype)
            return std::nullopt;
        entity.prefab = archetype->entity.prefab;
        if (auto* appearance = entity.findStored<Appearance>())
            appearance->art = renumberedWord(appearance->art, from);
        if (auto* emitter = entity.findStored<Emitter>())
            emitter->sound = renumberedWord(emitter->sound, from);
        if (auto* voices = entity.findStored<Voices>())
            for (Voice& voice : voices->all)
                voice.sound = renumberedWord(voice.sound, from);
        return entity;
    }

    AssetNameId renumberedWord(AssetNameId word, const World& from) {
        const QString text = from.presentation->assetName(word);
        const AssetNameId known = m_world.presentation->findAssetName(text);
        if (known != 0 || text.isEmpty())
            return known;
        return m_world.presentation.edit().addAssetName(text);
    }

    /// Returns whether an object of the map before the edit and one of the edited map spawn the same entity.
    bool spawnAlike(const Entity& original, const Entity& current) {
        std::optional<Entity> same = renumbered(original, m_initialBefore);
        if (!same)
            return false;
        same->id = current.id;
        same->body().origin = current.body().origin;
        const script::EntityOrigin* oldOrigin = originIn(m_before, original);
        const script::EntityOrigin* newOrigin = originIn(m_edited, current);
        if (oldOrigin && newOrigin)
            return *same == current && oldOrigin->object == newOrigin->object &&
                   oldOrigin->properties == newOrigin->properties;
        return *same == current && (!newOrigin || scriptsIn(newOrigin->properties).isEmpty());
    }

    /// Pairs off the unchanged objects. They must spawn at the same place, so only those need to be compared.
    void matchObjects() {
        std::multimap<std::pair<Fixed, Fixed>, const Entity*> byPlace;
        for (const Entity& current : m_initialAfter.entities)
            if (current.body().origin != 0)
                byPlace.emplace(std::pair(current.body().x, current.body().y), &current);
        for (const Entity& original : m_initialBefore.entities) {
            const auto [from, to] = byPlace.equal_range({original.body().x, original.body().y});
            const auto match =
                std::find_if(from, to, [&](const auto& each) { return spawnAlike(original, *each.second); });
            if (original.body().origin == 0 || match == to)
                continue;
            m_unchanged[original.body().origin] = match->second->body().origin;
            byPlace.erase(match);
        }
        for (const auto& [place, current] : byPlace)
            m_unmatched[current->id] = current;
    }

    void carryEntity(const Entity& played) {
        const int origin = played.body().origin;
        if (origin != 0 && !m_unchanged.contains(origin)) {
            restartObject(played);
            return;
        }
        std::optional<Entity> entity = renumbered(played, m_old);
        const EntityId parent = played.getOrDefault<Child>().parent;
        if (!entity || (origin == 0 && m_restarted.contains(parent)))
            return;
        entity->body().origin = origin != 0 ? m_unchanged.at(origin) : 0;
        m_world.entities.push_back(*entity);
    }

    /// Starts an edited object again under its old id, so that references to it stay valid. It is recognised by its
    /// name in the map.
    void restartObject(const Entity& played) {
        const script::EntityOrigin* oldOrigin = originIn(m_before, played);
        const auto match = std::ranges::find_if(m_unmatched, [&](const auto& each) {
            const script::EntityOrigin* newOrigin = originIn(m_edited, *each.second);
            return oldOrigin && newOrigin && !oldOrigin->object.isEmpty() && oldOrigin->object == newOrigin->object &&
                   played.body().level == each.second->body().level;
        });
        if (match == m_unmatched.end())
            return;
        m_world.entities.push_back(*match->second);
        m_world.entities.back().id = played.id;
        m_restarted.insert(played.id);
        m_unmatched.erase(match);
    }

    /// New objects get ids that scripts have not seen yet, so the next tick attaches their scripts.
    void addNewObjects() {
        for (const auto& [id, current] : m_unmatched) {
            m_world.entities.push_back(*current);
            m_world.entities.back().id = m_world.match.nextEntity++;
        }
    }

    /// Returns whether an entity keeps its script state. The id 0 stands for the map itself.
    bool keepsScripts(EntityId id) const { return id == 0 || (m_world.find(id) && !m_restarted.contains(id)); }

    void carryScripts() {
        PresentationState& presentation = m_world.presentation.edit();
        presentation.hud = m_old.presentation->hud;
        presentation.cameras = m_old.presentation->cameras;
        presentation.darkness = m_old.presentation->darkness;

        m_world.scripts = m_old.scripts;
        ScriptState& state = m_world.scripts.edit();
        std::erase_if(state.behaviours, [this](const Behaviour& behaviour) { return !keepsScripts(behaviour.entity); });
        std::erase_if(state.contacts, [this](const auto& contact) {
            return !keepsScripts(contact.first) || !keepsScripts(contact.second);
        });
        state.bytes = 0;
        for (Behaviour& behaviour : state.behaviours) {
            behaviour.stopped = false;
            for (const Behaviour::Slot& slot : behaviour.values)
                state.bytes += slot.bytes();
        }
        // A restarted object keeps an id that scripts may have seen, so nothing else would attach its scripts again.
        // They read their properties in their first tick.
        for (const EntityId id : m_restarted) {
            const script::EntityOrigin* origin = originIn(m_edited, *m_world.find(id));
            if (!origin || id > state.lastEntity)
                continue;
            for (const QString& script : scriptsIn(origin->properties)) {
                ++state.lastId;
                state.behaviours.push_back({state.lastId, id, script});
            }
        }
    }

    const Content& m_edited;
    const Content& m_before;
    const World& m_old;
    World& m_world;
    const World m_initialBefore; ///< The world in which the map began before the edit.
    const World m_initialAfter;  ///< The world in which it begins now.
    std::vector<Entity> m_played;
    std::map<int, int> m_unchanged;                ///< The new origin of each unchanged object, by its old one.
    std::map<EntityId, const Entity*> m_unmatched; ///< The objects of the edited map that are new or changed.
    std::set<EntityId> m_restarted;
};

} // namespace

void carryOver(const Content& edited, const Content& before, const World& old, World& world) {
    Q_ASSERT(edited.mode == before.mode);
    Q_ASSERT(world.match.level == old.match.level);
    Carryover(edited, before, old, world).run();
}

} // namespace fuseyard
