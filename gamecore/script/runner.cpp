#include "gamecore/script/runner.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/values.h"

namespace fuseyard::script {

namespace {

int noArguments(lua_State*) {
    return 0;
}

} // namespace

Runner::Runner(const Scripts& scripts, World& world, Host& host)
    : m_program(scripts.borrow()), m_context(*m_program, world, host) {}

void Runner::adoptNewEntities() {
    ScriptState& state = m_context.state;
    const auto& entities = m_context.world.entities;
    if (!state.begun) {
        state.begun = true;
        m_context.attachAuthored(nullptr);
    }
    for (auto entity = std::ranges::upper_bound(entities, state.lastEntity, {}, &Entity::id); entity != entities.end();
         ++entity) {
        // An entity that a script spawned got its scripts at that moment.
        if (!std::ranges::binary_search(m_context.requests.spawned, entity->id, {}, &Entity::id))
            m_context.attachAuthored(&*entity);
        state.lastEntity = entity->id;
    }
}

bool Runner::isRunning(int position) {
    const Behaviour& behaviour = m_context.behaviourAt(position);
    return behaviour.begun && behaviour.enabled && !behaviour.stopped && m_context.scriptAt(position) &&
           !m_program->sandbox().exhausted() && hasActiveOwner(behaviour);
}

bool Runner::hasActiveOwner(const Behaviour& behaviour) {
    if (behaviour.entity == 0)
        return true;
    const Entity* entity = m_context.findEntity(behaviour.entity);
    return entity != nullptr && !entity->has<Inactive>();
}

void Runner::stop(int position, const Diagnostic& error) {
    m_context.behaviourAt(position).stopped = true;
    m_context.logLine(error.inFile(m_context.behaviourAt(position).script + ".lua"), true);
}

/// Calls the script's function of that `name` or, if that is null, the hook with that `reference`. `pushArguments`
/// pushes the arguments that follow `self`, and returns their number.
template <class PushArguments>
void Runner::invoke(int position, int reference, const char* name, PushArguments pushArguments) {
    constexpr std::int64_t workOfCalling = 10;
    Sandbox& sandbox = m_program->sandbox();
    lua_State* lua = sandbox.lua();
    const auto pushFunction = [&] {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, name ? m_context.scriptAt(position)->table : reference);
        if (name && lua_istable(lua, -1))
            lua_getfield(lua, -1, name);
    };
    m_context.running = position;
    std::optional<Diagnostic> error = sandbox.protect([&] {
        pushFunction();
        push(lua, ScriptHandle{ScriptHandle::ofBehaviour, m_context.behaviourAt(position).id});
        lua_call(lua, 1 + pushArguments(lua), 0);
        sandbox.spend(workOfCalling);
    });
    if (!error)
        return;
    // An error for lack of memory has no line, so it gets the line on which the function begins.
    if (error->line == 0) {
        sandbox.protect([&] {
            lua_Debug about{};
            pushFunction();
            if (lua_isfunction(lua, -1) && lua_getinfo(lua, ">S", &about) != 0)
                error->line = std::max(0, about.linedefined);
        });
    }
    stop(position, *error);
}

void Runner::begin() {
    adoptNewEntities();
    // Behaviours that an `init` adds begin in the next tick.
    const int count = countOf(m_context.state.behaviours);
    for (int position = 0; position < count; ++position) {
        Behaviour& behaviour = m_context.behaviourAt(position);
        const Script* script = m_context.scriptAt(position);
        if (behaviour.stopped)
            continue;
        if (!script) {
            stop(position, {phrase("there is no such script, in the map's folder or built in")});
        } else if (script->schema.fault) {
            stop(position, *script->schema.fault);
        } else if (!behaviour.begun && behaviour.enabled && !m_program->sandbox().exhausted() &&
                   hasActiveOwner(behaviour)) {
            behaviour.begun = true;
            // If the script had an error when it was attached and was mended since, its properties are not set yet.
            if (behaviour.values.empty())
                m_context.setAuthoredValues(position);
            if (script->hook(Hook::Init) != 0 && isRunning(position))
                invoke(position, script->hook(Hook::Init), nullptr, noArguments);
        }
    }
}

void Runner::click(PlayerId player, const QString& element) {
    const auto& hud = m_context.world.presentation->hud;
    const auto button = std::ranges::find_if(hud, [&](const HudElement& each) {
        return each.kind == HudElement::Button && each.id == element && each.isShownTo(player);
    });
    const Entity* entity = m_context.world.findPlayer(player);
    if (button == hud.end() || !entity || button->onClick.isEmpty())
        return;
    const int position = m_context.positionOf(button->owner);
    if (position < 0 || !isRunning(position))
        return;
    invoke(position, 0, button->onClick.toUtf8().constData(), [&](lua_State* lua) {
        pushEntity(lua, entity->id);
        pushText(lua, element);
        return 2;
    });
}

void Runner::callFunction(EntityId entity, const char* script, const char* function, bool argument) {
    const auto& all = m_context.state.behaviours;
    const auto found = std::ranges::find_if(
        all, [&](const Behaviour& each) { return each.entity == entity && each.script == QLatin1String(script); });
    const auto position = static_cast<int>(found - all.begin());
    m_program->sandbox().spend(position / 16);
    if (found == all.end() || !isRunning(position) ||
        !m_context.scriptAt(position)->schema.functions.contains(function))
        return;
    invoke(position, 0, function, [argument](lua_State* lua) {
        lua_pushboolean(lua, int{argument});
        return 1;
    });
}

void Runner::fireTimers() {
    const Tick now = m_context.world.tick;
    const auto isDue = [now](const Behaviour::Timer& timer) { return timer.at <= now; };
    for (int position = 0; position < countOf(m_context.state.behaviours); ++position) {
        while (std::ranges::any_of(m_context.behaviourAt(position).timers, isDue) && isRunning(position)) {
            auto& timers = m_context.behaviourAt(position).timers;
            const auto due = std::ranges::find_if(timers, isDue);
            const std::string name = due->name;
            if (due->period > 0)
                due->at = now + due->period;
            else
                timers.erase(due);
            invoke(position, 0, name.c_str(), noArguments);
        }
    }
}

void Runner::call(Hook hook) {
    for (int position = 0; position < countOf(m_context.state.behaviours); ++position) {
        const Script* script = m_context.scriptAt(position);
        if (script && script->hook(hook) != 0 && isRunning(position))
            invoke(position, script->hook(hook), nullptr, noArguments);
    }
}

void Runner::collectListeners(Hook first, Hook second) {
    m_listeners.clear();
    for (int position = 0; position < countOf(m_context.state.behaviours); ++position) {
        const Script* script = m_context.scriptAt(position);
        const Behaviour& behaviour = m_context.behaviourAt(position);
        const bool listens = script && (script->hook(first) != 0 || script->hook(second) != 0);
        if (listens && behaviour.begun && behaviour.enabled && !behaviour.stopped)
            m_listeners.emplace_back(behaviour.entity, position);
    }
    std::ranges::sort(m_listeners);
}

template <typename PushArguments>
void Runner::notifyListeners(Hook hook, EntityId entity, PushArguments pushArguments) {
    const auto first = std::ranges::lower_bound(m_listeners, std::pair(entity, 0));
    for (auto each = first; each != m_listeners.end() && each->first == entity; ++each) {
        const int position = each->second;
        const int reference = m_context.scriptAt(position)->hook(hook);
        if (reference != 0 && isRunning(position))
            invoke(position, reference, nullptr, pushArguments);
    }
}

std::vector<EntityId> Runner::findListeners() {
    collectListeners(Hook::OnCollision, Hook::OnTrigger);
    std::vector<EntityId> entities;
    for (const auto& [entity, position] : m_listeners)
        if (entity != 0 && (entities.empty() || entities.back() != entity))
            entities.push_back(entity);
    return entities;
}

void Runner::touch(Hook hook, EntityId entity, EntityId other) {
    if (entity == 0)
        return;
    notifyListeners(hook, entity, [other](lua_State* lua) {
        pushEntity(lua, other);
        return 1;
    });
}

void Runner::reportDamage(std::span<const Damage> damages) {
    constexpr EntityId ofMap = 0;
    m_program->sandbox().spend(countOf(m_context.state.behaviours) / 4);
    collectListeners(Hook::OnHurt, Hook::OnDeath);
    for (const Damage& damage : damages) {
        const auto pushHurt = [&damage](lua_State* lua) {
            pushEntity(lua, damage.victim);
            lua_pushinteger(lua, damage.amount);
            pushEntity(lua, damage.attacker);
            return 3;
        };
        const auto pushDeath = [&damage](lua_State* lua) {
            pushEntity(lua, damage.victim);
            pushEntity(lua, damage.attacker);
            return 2;
        };
        if (damage.amount > 0)
            for (const EntityId listener : {ofMap, damage.victim})
                notifyListeners(Hook::OnHurt, listener, pushHurt);
        if (damage.fatal)
            for (const EntityId listener : {ofMap, damage.victim})
                notifyListeners(Hook::OnDeath, listener, pushDeath);
    }
}

Requests& Runner::finish() {
    Sandbox& sandbox = m_program->sandbox();
    // Packing gets a budget of its own, so that scripts which used up the tick's do not lose their tables.
    sandbox.beginTick();
    for (const auto& open : m_context.openTables) {
        const int position = m_context.positionOf(open.first.first);
        const std::string& name = open.first.second;
        const std::optional<Diagnostic> error = sandbox.protect([&] {
            lua_rawgeti(sandbox.lua(), LUA_REGISTRYINDEX, open.second);
            const bool fits = m_context.setValue(m_context.behaviourAt(position), name, valueAt(sandbox.lua(), -1));
            if (!fits)
                raise(sandbox.lua(), phrase("all scripts together can hold %1 MiB", limits::scriptStateBytes >> 20));
        });
        if (error)
            stop(position, {phrase("self.%1: %2", excerpt(QString::fromStdString(name)), error->cause)});
    }
    for (const Script* file : m_program->loadOrder()) {
        const std::optional<Diagnostic> error = m_program->restoreLocals(*file);
        if (!error)
            continue;
        for (int position = 0; position < countOf(m_context.state.behaviours); ++position) {
            const Script* script = m_context.scriptAt(position);
            if (script == file || (script && script->modules.contains(file)))
                stop(position, *error);
        }
    }
    return m_context.requests;
}

void Runner::removeOrphans() {
    m_context.forgetLinks();
    adoptNewEntities();
    m_context.requests.spawned.clear();
    World& world = m_context.world;
    ScriptState& state = m_context.state;
    std::erase_if(state.behaviours, [&](const Behaviour& behaviour) {
        if (behaviour.entity == 0 || m_context.findEntity(behaviour.entity))
            return false;
        for (const Behaviour::Slot& slot : behaviour.values)
            state.bytes -= slot.bytes();
        return true;
    });
    const auto hasLeft = [&](PlayerId player) {
        return player != 0 && std::ranges::count(world.roster, player, &Profile::id) == 0;
    };
    const auto isOrphan = [&](const HudElement& each) {
        const bool lostItsEntity = each.attachedTo != 0 && !m_context.findEntity(each.attachedTo);
        return lostItsEntity || hasLeft(each.player) || m_context.positionOf(each.owner) < 0;
    };
    const auto isUnwatched = [&](const CameraOverride& camera) { return hasLeft(camera.player); };
    if (std::ranges::any_of(world.presentation->hud, isOrphan))
        std::erase_if(world.presentation.edit().hud, isOrphan);
    if (std::ranges::any_of(world.presentation->cameras, isUnwatched))
        std::erase_if(world.presentation.edit().cameras, isUnwatched);
}

} // namespace fuseyard::script
