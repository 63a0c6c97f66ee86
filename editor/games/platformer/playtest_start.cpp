#include "editor/games/platformer/playtest_start.h"

#include "gamecore/base/text.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/session/playtest.h"

#include <cmath>

namespace fuseyard::platformer {
namespace {

/// Returns the levels that players can visit before they first enter `level`. A level with a door to it is one that
/// they have not finished yet, so its goal is not followed. If no way leads to `level`, they are those above it in the
/// list.
std::set<int> levelsBefore(int level, const std::vector<LevelExit>& exits) {
    if (level == 0)
        return {};
    std::set<int> withDoorToIt;
    for (const LevelExit& exit : exits)
        if (exit.link.kind == LevelLink::Kind::Door && exit.link.target == level)
            withDoorToIt.insert(exit.object.level);
    std::set<int> visited{0};
    bool isReached = false;
    for (std::vector<int> open{0}; !open.empty();) {
        const int from = open.back();
        open.pop_back();
        for (const auto& [object, link] : exits) {
            const bool isFollowed = link.kind == LevelLink::Kind::Door ||
                                    (link.kind == LevelLink::Kind::Goal && !withDoorToIt.contains(from));
            if (object.level != from || !isFollowed)
                continue;
            if (link.target == level)
                isReached = true;
            else if (visited.insert(link.target).second)
                open.push_back(link.target);
        }
    }
    if (isReached)
        return visited;
    visited.clear();
    for (int earlier = 0; earlier < level; ++earlier)
        visited.insert(earlier);
    return visited;
}

double unitsBetween(Vec first, Vec second) {
    return std::hypot(first.x.toDouble() - second.x.toDouble(), first.y.toDouble() - second.y.toDouble());
}

/// Whether `point` lies on the far side of `place`, as seen from `start`.
bool isBeyond(Vec point, Vec place, Vec start) {
    const Vec way = place - start;
    const Vec rest = point - place;
    return way.x.toDouble() * rest.x.toDouble() + way.y.toDouble() * rest.y.toDouble() > 0;
}

/// Returns the names of the abilities that were given.
QStringList giveAbilities(World& world, const std::vector<Entity*>& passed) {
    std::set<Ability> found;
    for (const Entity* entity : passed)
        if (const auto* powerUp = entity->tryGet<PowerUp>())
            found.insert(powerUp->ability);
    for (Entity& entity : world.entities) {
        if (Hero* hero = entity.tryGet<Hero>()) {
            hero->hasDoubleJump |= found.contains(Ability::DoubleJump);
            hero->hasWallJump |= found.contains(Ability::WallJump);
        }
    }
    QStringList names;
    for (const Ability ability : found)
        names << (ability == Ability::DoubleJump ? phrase("the double jump") : phrase("the wall jump"));
    return names;
}

/// Returns the number of keys that the players then carry.
int giveKeys(const std::vector<Entity*>& passed) {
    std::vector<Key*> carried;
    for (Entity* entity : passed) {
        if (Key* key = entity->tryGet<Key>()) {
            key->state = KeyState::Carried;
            carried.push_back(key);
        }
    }
    for (Entity* entity : passed) {
        Lock* lock = entity->tryGet<Lock>();
        const auto key = lock ? std::ranges::find(carried, lock->colour, &Key::colour) : carried.end();
        if (key == carried.end())
            continue;
        (*key)->state = KeyState::Spent;
        carried.erase(key);
        lock->open = true;
        entity->disable<Solid>();
    }
    return countOf(carried);
}

} // namespace

void startAtDoorWithoutSpawn(const Content& content, World& world) {
    const auto isOnLevel = [&](const Entity& entity) { return entity.body().level == world.match.level; };
    const auto door = std::ranges::find_if(
        world.entities, [&](const Entity& entity) { return entity.has<Door>() && isOnLevel(entity); });
    Adventure* adventure = findAdventure(world);
    if (!adventure || door == world.entities.end() || std::ranges::any_of(content.spawns, isOnLevel))
        return;
    adventure->entrance = door->id;
    for (Entity& entity : world.entities)
        if (Hero* hero = entity.tryGet<Hero>())
            hero->checkpoint = door->id;
    movePlayersTo(content, world, door->body().box().centre());
}

QString giveEarlierFinds(World& world, const std::vector<LevelExit>& exits, std::optional<Vec> cursor) {
    const auto hero = std::ranges::find_if(world.entities, [](const Entity& entity) { return entity.has<Hero>(); });
    if (hero == world.entities.end())
        return {};
    const Vec start = hero->body().box().centre();
    const double cursorDistance = unitsBetween(start, cursor.value_or(start));
    const std::set<int> earlier = levelsBefore(world.match.level, exits);
    std::vector<Entity*> passed;
    for (Entity& entity : world.entities) {
        const Body& body = entity.body();
        const Vec place = body.box().centre();
        const bool isNearer = unitsBetween(start, place) < cursorDistance;
        const bool isAhead = entity.has<Lock>() && !isBeyond(cursor.value_or(start), place, start);
        if (earlier.contains(body.level) || (body.level == world.match.level && isNearer && !isAhead))
            passed.push_back(&entity);
    }
    QStringList finds = giveAbilities(world, passed);
    if (const int keys = giveKeys(passed); keys > 0)
        finds << (keys == 1 ? phrase("a key") : phrase("%1 keys", keys));
    return finds.isEmpty() ? QString() : phrase("You have what lies earlier on the way: %1.", finds.join(", "));
}

} // namespace fuseyard::platformer
