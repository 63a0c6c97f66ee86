#include "gamecore/session/playtest_carryover.h"

#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/rules/step.h"

#include <set>

namespace fuseyard {
namespace {

/// The world in which a content begins, with an origin for each of the map's objects even if it has no scripts.
World beginningOf(Content content, const World& old) {
    content.firstLevel = old.match.level;
    for (int index = 0; index < countOf(content.placed) && !content.scripts; ++index)
        at(content.placed, index).body().origin = index + 1;
    return createWorld(content, 1, Countdown::Skip, old.tick);
}

const script::Origin* originIn(const Content& content, const Entity& entity) {
    const int index = entity.body().origin - 1;
    return hasIndex(content.origins, index) ? &at(content.origins, index) : nullptr;
}

/// Matches the objects of two versions of a map, and builds the world that goes on.
class Carryover {
public:
    Carryover(const Content& edited, const Content& before, const World& old, World& world)
        : m_edited(edited), m_before(before), m_old(old), m_world(world), m_first(beginningOf(before, old)),
          m_fresh(beginningOf(edited, old)), m_played(old.entities) {}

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
    /// Without scripts, a game that was never resumed has no origins. Its objects then have the ids of their making.
    void recoverOrigins() {
        const auto hasOrigin = [](const Entity& entity) { return entity.body().origin != 0; };
        if (m_before.scripts || std::ranges::any_of(m_played, hasOrigin))
            return;
        for (Entity& entity : m_played)
            if (const Entity* first = m_first.find(entity.id); first && first->prefab == entity.prefab)
                entity.body().origin = first->body().origin;
    }

    /// With its prefab, art and sound numbered as the new world has them. Nothing when its prefab is gone.
    std::optional<Entity> renumbered(Entity entity, const World& from) {
        const Archetype* archetype = findNamed(*m_world.catalogue, from.prefabName(entity.prefab));
        if (!archetype)
            return std::nullopt;
        entity.prefab = archetype->entity.prefab;
        if (auto* appearance = entity.findStored<Appearance>())
            appearance->art = renumberedWord(appearance->art, from);
        if (auto* emitter = entity.findStored<Emitter>())
            emitter->sound = renumberedWord(emitter->sound, from);
        return entity;
    }

    WordId renumberedWord(WordId word, const World& from) {
        const QString text = from.presentation->word(word);
        const WordId known = m_world.presentation->findWord(text);
        return known != 0 || text.isEmpty() ? known : m_world.presentation.edit().addWord(text);
    }

    bool beginAlike(const Entity& first, const Entity& fresh) {
        std::optional<Entity> same = renumbered(first, m_first);
        if (!same)
            return false;
        same->id = fresh.id;
        same->body().origin = fresh.body().origin;
        const script::Origin* was = originIn(m_before, first);
        const script::Origin* is = originIn(m_edited, fresh);
        if (was && is)
            return *same == fresh && was->object == is->object && was->properties == is->properties;
        return *same == fresh && (!is || scriptsIn(is->properties).isEmpty());
    }

    void matchObjects() {
        std::multimap<std::pair<Fixed, Fixed>, const Entity*> byPlace;
        for (const Entity& fresh : m_fresh.entities)
            if (fresh.body().origin != 0)
                byPlace.emplace(std::pair(fresh.body().x, fresh.body().y), &fresh);
        for (const Entity& first : m_first.entities) {
            const auto [from, to] = byPlace.equal_range({first.body().x, first.body().y});
            const auto match =
                std::find_if(from, to, [&](const auto& each) { return beginAlike(first, *each.second); });
            if (first.body().origin == 0 || match == to)
                continue;
            m_untouched[first.body().origin] = match->second->body().origin;
            byPlace.erase(match);
        }
        for (const auto& [place, fresh] : byPlace)
            m_unmatched[fresh->id] = fresh;
    }

    void carryEntity(const Entity& played) {
        const int origin = played.body().origin;
        if (origin != 0 && !m_untouched.contains(origin))
            return restartObject(played);
        std::optional<Entity> entity = renumbered(played, m_old);
        const EntityId parent = played.getOrDefault<Child>().parent;
        if (!entity || (origin == 0 && m_restarted.contains(parent)))
            return;
        entity->body().origin = origin != 0 ? m_untouched.at(origin) : 0;
        m_world.entities.push_back(*entity);
    }

    /// An edited object begins anew under its old id, so that the links to it hold.
    void restartObject(const Entity& played) {
        const script::Origin* was = originIn(m_before, played);
        const auto match = std::ranges::find_if(m_unmatched, [&](const auto& each) {
            const script::Origin* is = originIn(m_edited, *each.second);
            return was && is && !was->object.isEmpty() && was->object == is->object &&
                   played.body().level == each.second->body().level;
        });
        if (match == m_unmatched.end())
            return;
        m_world.entities.push_back(*match->second);
        m_world.entities.back().id = played.id;
        m_restarted.insert(played.id);
        m_unmatched.erase(match);
    }

    /// Their ids are past all that scripts have seen, so the next tick gives them their scripts.
    void addNewObjects() {
        for (const auto& [id, fresh] : m_unmatched) {
            m_world.entities.push_back(*fresh);
            m_world.entities.back().id = m_world.match.nextEntity++;
        }
    }

    bool goesOn(EntityId id) const { return id == 0 || (m_world.find(id) && !m_restarted.contains(id)); }

    void carryScripts() {
        PresentationState& presentation = m_world.presentation.edit();
        presentation.hud = m_old.presentation->hud;
        presentation.shots = m_old.presentation->shots;
        presentation.darkness = m_old.presentation->darkness;

        m_world.scripts = m_old.scripts;
        ScriptState& state = m_world.scripts.edit();
        std::erase_if(state.behaviours, [this](const Behaviour& behaviour) { return !goesOn(behaviour.entity); });
        std::erase_if(state.contacts,
                      [this](const auto& contact) { return !goesOn(contact.first) || !goesOn(contact.second); });
        state.bytes = 0;
        for (Behaviour& behaviour : state.behaviours) {
            behaviour.stopped = false;
            for (const Behaviour::Slot& slot : behaviour.values)
                state.bytes += slot.bytes();
        }
        // A script that has not begun takes its properties in its first tick.
        for (const EntityId id : m_restarted)
            if (const script::Origin* origin = originIn(m_edited, *m_world.find(id)); origin && id <= state.lastEntity)
                for (const QString& script : scriptsIn(origin->properties))
                    state.behaviours.push_back({++state.lastId, id, script});
    }

    const Content& m_edited;
    const Content& m_before;
    const World& m_old;
    World& m_world;
    const World m_first; ///< As the map began before the edit.
    const World m_fresh; ///< As it begins now.
    std::vector<Entity> m_played;
    std::map<int, int> m_untouched;                ///< From an origin before the edit to the one after it.
    std::map<EntityId, const Entity*> m_unmatched; ///< The fresh objects that are new or changed.
    std::set<EntityId> m_restarted;
};

} // namespace

void carryOver(const Content& edited, const Content& before, const World& old, World& world) {
    Q_ASSERT(edited.mode == before.mode && world.match.level == old.match.level);
    Carryover(edited, before, old, world).run();
}

} // namespace fuseyard
