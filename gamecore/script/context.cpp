#include "gamecore/script/context.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/script/values.h"

namespace fuseyard::script {

Context::Context(Program& program, World& world, Host& host)
    : program(program), world(world), state(world.scripts.edit()), host(host) {
    m_scripts.reserve(state.behaviours.size());
    const Script* script = nullptr;
    for (const Behaviour& behaviour : state.behaviours) {
        if (!script || script->schema.name != behaviour.script)
            script = program.find(behaviour.script);
        m_scripts.push_back(script);
    }
    program.sandbox().context = this;
    program.sandbox().beginTick();
}

Context::~Context() {
    for (const auto& [slot, reference] : openTables)
        luaL_unref(program.sandbox().lua(), LUA_REGISTRYINDEX, reference);
    program.sandbox().context = nullptr;
}

Context& Context::of(lua_State* lua) {
    Sandbox& sandbox = Sandbox::of(lua);
    if (!sandbox.context)
        raise(lua, phrase("there is no game yet while a script loads: do this in init"));
    sandbox.charge(3);
    return *sandbox.context;
}

Entity* Context::findEntity(EntityId id) {
    // Scripts mostly ask for the same entity again, or for the next.
    for (const std::size_t position : {m_lastFound, m_lastFound + 1}) {
        if (position < world.entities.size() && world.entities[position].id == id) {
            m_lastFound = position;
            return &world.entities[position];
        }
    }
    if (Entity* entity = world.find(id)) {
        m_lastFound = static_cast<std::size_t>(entity - world.entities.data());
        return entity;
    }
    const auto spawned = std::ranges::lower_bound(requests.spawned, id, {}, &Entity::id);
    return spawned != requests.spawned.end() && spawned->id == id ? &*spawned : nullptr;
}

Entity* Context::entityOrNullAt(lua_State* lua, int index) {
    const ScriptHandle handle = handleAt(lua, index);
    if (handle.kind != ScriptHandle::ofEntity)
        raise(lua, phrase("an entity was expected, not a component: its entity is self.entity"));
    return findEntity(handle.id);
}

Entity& Context::entityAt(lua_State* lua, int index) {
    Entity* entity = entityOrNullAt(lua, index);
    if (!entity)
        raise(lua, phrase("this entity no longer exists: check its \"exists\" first"));
    return *entity;
}

Entity& Context::playerAt(lua_State* lua, int index) {
    Entity& entity = entityAt(lua, index);
    if (!entity.has<Player>())
        raise(lua, phrase("a player was expected, not a %1", world.prefabName(entity.prefab)));
    return entity;
}

int Context::positionOf(int behaviour) const {
    if (hasIndex(state.behaviours, running) && at(state.behaviours, running).id == behaviour)
        return running;
    const auto found = std::ranges::lower_bound(state.behaviours, behaviour, {}, &Behaviour::id);
    if (found == state.behaviours.end() || found->id != behaviour)
        return -1;
    return static_cast<int>(found - state.behaviours.begin());
}

int Context::level() {
    const Entity* entity = findEntity(behaviourAt(running).entity);
    if (!entity && !world.roster.empty())
        entity = world.findPlayer(world.roster.front().id);
    return entity ? entity->body().level : world.match.level;
}

int Context::attach(EntityId entity, const QString& script) {
    constexpr int lastId = 1'000'000'000;
    if (countOf(state.behaviours) >= limits::behaviours || state.lastId >= lastId)
        return -1;
    ++state.lastId;
    state.behaviours.push_back({.id = state.lastId, .entity = entity, .script = script});
    m_scripts.push_back(program.find(script));
    return countOf(m_scripts) - 1;
}

void Context::attachAuthored(const Entity* entity) {
    for (const QString& script : scriptsIn(entity ? host.originOf(*entity).properties : host.map().properties)) {
        const int position = attach(entity ? entity->id : 0, script);
        if (position < 0) {
            logLine({phrase("a game can have at most %1 running scripts", limits::behaviours)}, true);
            return;
        }
        setAuthoredValues(position);
    }
}

void Context::setAuthoredValues(int position) {
    const Entity* entity = findEntity(behaviourAt(position).entity);
    const Properties& written = entity ? host.originOf(*entity).properties : host.map().properties;
    const Script* script = scriptAt(position);
    if (!script)
        return;
    for (const Property& property : script->schema.properties) {
        const auto text = written.find(script->schema.keyOf(property));
        if (text == written.end())
            continue;
        const auto value = property.parse(text->second);
        if (!value)
            continue;
        if (property.type != Property::Link) {
            setValue(behaviourAt(position), property.name, *value);
            continue;
        }
        const EntityId target = linkedEntity(entity, text->second);
        if (target != 0)
            setValue(behaviourAt(position), property.name, ScriptHandle{ScriptHandle::ofEntity, target});
    }
}

EntityId Context::linkedEntity(const Entity* from, const QString& object) {
    if (object.isEmpty())
        return 0;
    if (m_byObject.empty())
        for (const Entity& entity : world.entities)
            m_byObject.emplace(host.originOf(entity).object, entity.id);
    const auto [first, last] = m_byObject.equal_range(object);
    for (auto each = first; each != last; ++each) {
        const Entity* target = findEntity(each->second);
        if (target && (!from || target->body().level == from->body().level))
            return target->id;
    }
    return 0;
}

bool Context::setValue(Behaviour& behaviour, std::string_view name, ScriptValue value) {
    Behaviour::Slot* slot = findNamed(behaviour.values, name);
    if (!slot && countOf(behaviour.values) >= limits::valuesOfAScript)
        return false;
    if (!slot) {
        slot = &behaviour.values.emplace_back(Behaviour::Slot{std::string(name), {}});
        state.bytes += slot->bytes();
    }
    state.bytes -= slot->bytes();
    slot->value = std::move(value);
    const bool fits = state.bytes + slot->bytes() <= limits::scriptStateBytes;
    if (!fits)
        slot->value = {};
    state.bytes += slot->bytes();
    return fits;
}

void Context::eraseValue(Behaviour& behaviour, std::string_view name) {
    const auto slot = std::ranges::find(behaviour.values, name, &Behaviour::Slot::name);
    if (slot == behaviour.values.end())
        return;
    state.bytes -= slot->bytes();
    behaviour.values.erase(slot);
}

AssetNameId Context::addAssetName(lua_State* lua, const QString& name) {
    constexpr std::int64_t workOfLookingItUp = 5000;
    const AssetNameId word = world.presentation.edit().addAssetName(name);
    if (word == 0)
        raise(lua, phrase("a game can name at most %1 different images and sounds", limits::assetNames));
    program.sandbox().charge(workOfLookingItUp);
    return word;
}

AssetNameId Context::artWord(lua_State* lua, const QString& name) {
    program.sandbox().charge(countOf(world.presentation->assetNames));
    if (const AssetNameId known = world.presentation->findAssetName(name); known != 0)
        return known;
    if (!isUsablePicture(findAsset(host.map(), name, pictureEndings)) && !builtin::hasArt(name))
        raise(lua, phrase("there is no image \"%1\", in the map's folder or built in", excerpt(name)));
    return addAssetName(lua, name);
}

AssetNameId Context::soundWord(lua_State* lua, const QString& name) {
    program.sandbox().charge(countOf(world.presentation->assetNames));
    if (const AssetNameId known = world.presentation->findAssetName(name); known != 0)
        return known;
    if (findAsset(host.map(), name, soundEndings).isEmpty() && !builtin::soundNames().contains(name))
        raise(lua, phrase("there is no sound \"%1\", in the map's folder or built in", excerpt(name)));
    return addAssetName(lua, name);
}

void Context::logLine(const Diagnostic& message, bool isError) {
    constexpr int mostOfAKind = 20;
    const ScriptLogLine line{message, isError};
    const bool isFull = std::ranges::count(state.logLines, isError, &ScriptLogLine::isError) >= mostOfAKind;
    const bool repeatsAnError = isError && std::ranges::count(state.logLines, line) > 0;
    if (!isFull && !repeatsAnError)
        state.logLines.push_back(line);
}

} // namespace fuseyard::script
