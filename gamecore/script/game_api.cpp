#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/physics/ray.h"
#include "gamecore/script/api.h"
#include "gamecore/script/library.h"
#include "gamecore/script/values.h"

/// The table `game`, random numbers and the log.
namespace fuseyard::script {
namespace {

int tick(lua_State* lua) {
    lua_pushinteger(lua, Context::of(lua).world.tick);
    return 1;
}

int mode(lua_State* lua) {
    lua_pushstring(lua, Context::of(lua).host.mode());
    return 1;
}

template <class Test>
std::vector<EntityId> entitiesWhere(Context& context, Test test) {
    std::vector<EntityId> ids;
    context.program.sandbox().charge(countOf(context.world.entities) / 4);
    for (const Entity& entity : context.world.entities)
        if (test(entity))
            ids.push_back(entity.id);
    return ids;
}

int players(lua_State* lua) {
    pushEntities(lua, entitiesWhere(Context::of(lua), [](const Entity& entity) { return entity.has<Player>(); }));
    return 1;
}

std::vector<EntityId> entitiesNamed(lua_State* lua) {
    Context& context = Context::of(lua);
    const QString name = textAt(lua, 1);
    return entitiesWhere(context, [&](const Entity& entity) { return context.host.originOf(entity).name == name; });
}

int findOne(lua_State* lua) {
    const std::vector<EntityId> ids = entitiesNamed(lua);
    pushEntity(lua, ids.empty() ? 0 : ids.front());
    return 1;
}

int findAll(lua_State* lua) {
    pushEntities(lua, entitiesNamed(lua));
    return 1;
}

int ofPrefab(lua_State* lua) {
    Context& context = Context::of(lua);
    const Archetype* archetype = findNamed(*context.world.catalogue, textAt(lua, 1));
    if (!archetype)
        raise(lua, phrase("there is no prefab \"%1\"", excerpt(textAt(lua, 1))));
    pushEntities(lua,
                 entitiesWhere(context, [&](const Entity& each) { return each.prefab == archetype->entity.prefab; }));
    return 1;
}

int mapScript(lua_State* lua) {
    return pushBehaviourOf(lua, Context::of(lua), 0, textAt(lua, 1));
}

int spawn(lua_State* lua) {
    constexpr EntityId lastId = 1'000'000'000;
    Context& context = Context::of(lua);
    context.program.sandbox().charge(100 + countOf(*context.world.catalogue));
    World& world = context.world;
    if (countOf(world.entities) + countOf(context.requests.spawned) >= limits::entitiesForSpawning ||
        world.match.nextEntity >= lastId)
        raise(lua, phrase("nothing can be spawned in a game that has %1 entities", limits::entitiesForSpawning));
    const std::optional<Entity> made = context.host.make(textAt(lua, 1), context.level(), pointAt(lua, 2));
    if (!made)
        raise(lua, phrase("there is no prefab \"%1\" that can be spawned", excerpt(textAt(lua, 1))));
    Entity& entity = context.requests.spawned.emplace_back(*made);
    entity.id = world.match.nextEntity++;
    const std::size_t before = context.state.behaviours.size();
    context.attachAuthored(&entity);
    context.program.sandbox().charge(100 * static_cast<std::int64_t>(context.state.behaviours.size() - before));
    pushEntity(lua, entity.id);
    return 1;
}

/// Finds the first wall, solid entity or living entity on a line. One that the line starts in does not count.
int raycast(lua_State* lua) {
    constexpr Fixed longest = 8192_u;
    Context& context = Context::of(lua);
    const Ray ray{pointAt(lua, 1), pointAt(lua, 3)};
    const Fixed length = std::max((ray.to.x - ray.from.x).abs(), (ray.to.y - ray.from.y).abs());
    if (length > longest)
        raise(lua, phrase("a ray can be at most %1 units long", longest.toDouble()));
    context.program.sandbox().charge(50 + length.raw() / Fixed::scale + countOf(context.world.entities) / 2);
    const int level = context.level();
    std::optional<int> nearest = ray.meets(context.host.tilesOf(level));
    EntityId met = 0;
    const Box around = Box{ray.from.x, ray.from.y, 1_u, 1_u}.swept(ray.to - ray.from);
    for (const Entity& entity : context.world.entities) {
        if (entity.body().level != level || !entity.body().box().overlaps(around) ||
            (!entity.has<Solid>() && context.host.healthOf(entity) == 0))
            continue;
        const int along = ray.meets(entity.body().box()).value_or(0);
        if (along > 0 && along < nearest.value_or(Ray::whole)) {
            nearest = along;
            met = entity.id;
        }
    }
    if (!nearest) {
        lua_pushnil(lua);
        return 1;
    }
    lua_createtable(lua, 0, 3);
    pushLength(lua, ray.pointAt(*nearest).x);
    lua_setfield(lua, -2, "x");
    pushLength(lua, ray.pointAt(*nearest).y);
    lua_setfield(lua, -2, "y");
    pushEntity(lua, met);
    lua_setfield(lua, -2, "entity");
    return 1;
}

int playSoundAt(lua_State* lua) {
    Context& context = Context::of(lua);
    const AssetNameId sound = context.soundWord(lua, textAt(lua, 1));
    context.host.emitEvent({EventKind::Sound, context.level(), pointAt(lua, 2), sound});
    return 0;
}

int setClock(lua_State* lua) {
    World& world = Context::of(lua).world;
    world.match.endsAt = lua_isnoneornil(lua, 1) ? 0 : world.tick + integerAt(lua, 1, 1, 100'000'000);
    return 0;
}

int finish(lua_State* lua) {
    // A script can choose any status but the first, which is "playing".
    const auto endings = std::span(statusNames).subspan(1);
    const Status status =
        lua_isnoneornil(lua, 1) ? Status::Finished : static_cast<Status>(1 + choiceAt(lua, 1, endings));
    Context::of(lua).requests.status = status;
    return 0;
}

/// Implements `math.random` with the match's own generator, so that it is the same on every machine.
int drawRandom(lua_State* lua) {
    constexpr int bound = 1'000'000'000;
    Random& random = Context::of(lua).world.match.random;
    const int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, random.next() / 4294967296.0);
        return 1;
    }
    const int least = count > 1 ? integerAt(lua, 1, -bound, bound) : 1;
    const int most = integerAt(lua, count > 1 ? 2 : 1, -bound, bound);
    if (least > most)
        raise(lua, phrase("there is no number from %1 to %2", least, most));
    lua_pushinteger(lua, least + random.below(most - least + 1));
    return 1;
}

int printLine(lua_State* lua) {
    QStringList parts;
    for (int index = 1; index <= lua_gettop(lua); ++index) {
        pushAsText(lua, index);
        parts << textAt(lua, -1);
        lua_pop(lua, 1);
    }
    Diagnostic message{parts.join(u' ').left(limits::shownText)};
    lua_Debug caller{};
    const bool hasCaller = lua_getstack(lua, 1, &caller) != 0 && lua_getinfo(lua, "Sl", &caller) != 0;
    if (hasCaller && caller.currentline > 0) {
        // The name of a chunk begins with "@".
        message.file = QString::fromUtf8(caller.source + 1);
        message.line = caller.currentline;
    }
    Sandbox::of(lua).charge(50);
    if (Context* context = Sandbox::of(lua).context)
        context->logLine(message, false);
    return 0;
}

} // namespace

void addGameApi(lua_State* lua) {
    addTable(lua, "game",
             {{"tick", tick},
              {"mode", mode},
              {"players", players},
              {"find", findOne},
              {"findAll", findAll},
              {"ofPrefab", ofPrefab},
              {"script", mapScript},
              {"spawn", spawn},
              {"raycast", raycast},
              {"playSound", playSoundAt},
              {"setClock", setClock},
              {"finish", finish}});

    lua_getfield(lua, -1, "math");
    lua_pushcfunction(lua, drawRandom);
    lua_setfield(lua, -2, "random");
    lua_pop(lua, 1);
    lua_pushcfunction(lua, printLine);
    lua_setfield(lua, -2, "print");
}

} // namespace fuseyard::script
