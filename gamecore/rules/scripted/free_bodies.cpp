#include "gamecore/rules/scripted/free_bodies.h"

#include "gamecore/physics/broad_phase.h"
#include "gamecore/physics/motion.h"
#include "gamecore/rules/scripted/pushing.h"
#include "gamecore/rules/solids.h"

namespace fuseyard {
namespace {

Fixed shareOf(Fixed speed, Fixed share) {
    return speed.scaled(share.raw(), Fixed::scale);
}

/// A body without gravity lies on the floor of a game that is seen from above, so it slides all the time.
void applyFriction(Body& body, const Physics& physics) {
    const Fixed kept = 1_u - physics.friction;
    if (body.grounded || physics.gravity == 0_u)
        body.vx = shareOf(body.vx, kept);
    if (physics.gravity == 0_u)
        body.vy = shareOf(body.vy, kept);
}

/// Moves the free bodies for one tick.
class FreeBodyMover {
public:
    FreeBodyMover(TickContext& context, ScriptHost& host) : m_context(context), m_host(host) {}

    Contacts run() {
        m_context.forEach<Physics>([this](Entity& entity, const Physics& physics) {
            if (isFree(entity))
                move(entity, physics);
        });
        if (!m_massive.empty())
            resolvePushes();
        return std::move(m_contacts);
    }

private:
    bool isFree(const Entity& entity) const { return !entity.has<Child>() && !m_host.movesByItself(entity); }

    bool isMassive(const Entity& entity) const {
        const Physics* physics = entity.tryGet<Physics>();
        return physics && physics->mass > 0_u && physics->collides && !entity.has<Trigger>() && isFree(entity);
    }

    /// To a body with a mass, a block with a mass is not a wall but something to push.
    const Terrain& terrainFor(const Entity& entity) {
        const std::pair key(entity.body().level, isMassive(entity));
        if (const auto known = m_terrains.find(key); known != m_terrains.end())
            return known->second;
        const auto [level, pushes] = key;
        if (!pushes)
            return m_terrains.emplace(key, solidsOf(m_context.content, m_context.world, level)).first->second;
        Terrain terrain = m_host.tilesOf(level);
        for (const Entity& other : m_context.world.entities)
            if (isSolid(other) && other.body().level == level && !isMassive(other))
                terrain.add({other.body().box(), isPlatform(other)});
        return m_terrains.emplace(key, std::move(terrain)).first->second;
    }

    void move(Entity& entity, const Physics& physics) {
        constexpr Fixed fastestFall = 24_u;
        Body& body = entity.body();
        applyFriction(body, physics);
        const Fixed fastest = std::max(fastestFall, body.vy.abs());
        body.vy = std::clamp(body.vy + physics.gravity, -fastest, fastest);
        if (!physics.collides) {
            m_host.relocate(entity, body.box().centre() + Vec{body.vx, body.vy});
            return;
        }
        const Terrain& terrain = terrainFor(entity);
        const auto [box, touched] = slide(terrain, body.box(), {body.vx, body.vy}, {body.grounded});
        body.moveTo(box);
        entity.markedForRemoval = terrain.hasFallenOut(box);
        if (touched.left || touched.right || touched.top || (touched.bottom && body.vy > 0_u))
            m_contacts.emplace_back(0, entity.id);
        if (touched.left || touched.right)
            body.vx = reboundSpeed(body.vx, physics.bounce, 0_u);
        if (touched.top || touched.bottom)
            body.vy = reboundSpeed(body.vy, physics.bounce, physics.gravity);
        body.grounded = touched.bottom && body.vy == 0_u;
        if (isMassive(entity))
            m_massive.push_back(&entity);
    }

    /// Players and enemies push too, but nothing pushes them, so that a client can still predict its own player.
    BroadPhase<Entity*> pushers() const {
        std::vector<BroadPhase<Entity*>::Entry> entries;
        for (Entity& entity : m_context.world.entities) {
            const bool isCharacter = m_host.healthOf(entity) > 0 && m_host.isTangible(entity);
            if (!entity.markedForRemoval && (isCharacter || isMassive(entity)))
                entries.push_back({entity.body().box(), &entity});
        }
        return BroadPhase<Entity*>(std::move(entries));
    }

    /// Goes through the bodies from the lowest up, so that each in a pile rests on one that has come to rest itself.
    void resolvePushes() {
        constexpr int mostPairs = 16'384;
        const BroadPhase<Entity*> all = pushers();
        std::ranges::stable_sort(m_massive, std::greater(),
                                 [](const Entity* each) { return each->body().box().bottom(); });
        int pairs = 0;
        for (Entity* own : m_massive) {
            if (pairs >= mostPairs)
                return;
            all.forEachOverlap(own->body().box(), [&](Entity* other) {
                ++pairs;
                if (other == own || other->body().level != own->body().level ||
                    !other->body().box().overlaps(own->body().box()))
                    return;
                if (isMassive(*other))
                    pushEachOther(terrainFor(*own), *own, *other);
                else
                    pushAway(terrainFor(*own), *own, other->body());
                m_contacts.emplace_back(std::min(own->id, other->id), std::max(own->id, other->id));
            });
        }
    }

    TickContext& m_context;
    ScriptHost& m_host;
    std::map<std::pair<int, bool>, Terrain> m_terrains; ///< By level, and by whether it is for bodies with a mass.
    std::vector<Entity*> m_massive;
    Contacts m_contacts;
};

} // namespace

Contacts moveFreeBodies(TickContext& context, ScriptHost& host) {
    return FreeBodyMover(context, host).run();
}

} // namespace fuseyard
