#include "gamecore/script/runner.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/script/values.h"

namespace fuseyard::script {

Runner::Runner(const Scripts& scripts, World& world, Host& host)
    : m_program(scripts.borrow()), m_context(*m_program, world, host) {}

void Runner::adoptNewEntities() {
    ScriptState& state = m_context.state;
    const auto& entities = m_context.world.entities;
    if (!std::exchange(state.begun, true))
        m_context.attachAuthored(nullptr);
    for (auto entity = std::ranges::upper_bound(entities, state.lastEntity, {}, &Entity::id); entity != entities.end();
         ++entity) {
        // What a script spawned has had them from the start.
        if (!std::ranges::binary_search(m_context.requests.spawned, entity->id, {}, &Entity::id))
            m_context.attachAuthored(&*entity);
        state.lastEntity = entity->id;
    }
}

bool Runner::isAtWork(int place) {
    const Behaviour& behaviour = m_context.behaviourAt(place);
    return behaviour.begun && behaviour.enabled && !behaviour.stopped && m_context.scriptAt(place) &&
           !m_program->sandbox().exhausted() && (behaviour.entity == 0 || m_context.findEntity(behaviour.entity));
}

void Runner::stop(int place, const Diagnostic& error) {
    m_context.behaviourAt(place).stopped = true;
    m_context.logLine(error.inFile(m_context.behaviourAt(place).script + ".lua"), true);
}

/// The function is a hook's `reference`, or else has the `name`. `pushArguments` returns how many follow `self`.
template <class PushArguments>
void Runner::invoke(int place, int reference, const char* name, PushArguments pushArguments) {
    constexpr std::int64_t workOfCalling = 10;
    Sandbox& sandbox = m_program->sandbox();
    lua_State* lua = sandbox.lua();
    const auto pushFunction = [&] {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, name ? m_context.scriptAt(place)->table : reference);
        if (name && lua_istable(lua, -1))
            lua_getfield(lua, -1, name);
    };
    m_context.running = place;
    std::optional<Diagnostic> error = sandbox.protect([&] {
        pushFunction();
        push(lua, ScriptHandle{ScriptHandle::ofBehaviour, m_context.behaviourAt(place).id});
        lua_call(lua, 1 + pushArguments(lua), 0);
        sandbox.spend(workOfCalling);
    });
    if (!error)
        return;
    if (error->line == 0) {
        sandbox.protect([&] {
            lua_Debug about{};
            pushFunction();
            if (lua_isfunction(lua, -1) && lua_getinfo(lua, ">S", &about) != 0)
                error->line = std::max(0, about.linedefined);
        });
    }
    stop(place, *error);
}

void Runner::begin() {
    adoptNewEntities();
    for (int place = 0, count = countOf(m_context.state.behaviours); place < count; ++place) {
        Behaviour& behaviour = m_context.behaviourAt(place);
        const Script* script = m_context.scriptAt(place);
        if (behaviour.stopped)
            continue;
        if (!script || script->schema.fault) {
            stop(place, script ? script->schema.fault.value_or(Diagnostic())
                               : Diagnostic{phrase("there is no such script, in the map's folder or built in")});
        } else if (!behaviour.begun && behaviour.enabled && !m_program->sandbox().exhausted()) {
            behaviour.begun = true;
            // It may have been mended since it was attached.
            if (behaviour.values.empty())
                m_context.setAuthoredValues(place);
            if (script->hook(Hook::Init) != 0 && isAtWork(place))
                invoke(place, script->hook(Hook::Init), nullptr, [](lua_State*) { return 0; });
        }
    }
}

void Runner::click(PlayerId player, const QString& element) {
    const auto& hud = m_context.world.presentation->hud;
    const auto button = std::ranges::find_if(hud, [&](const HudElement& each) {
        return each.kind == HudElement::Button && each.id == element && each.isShownTo(player);
    });
    const Entity* entity = m_context.world.findPlayer(player);
    const int place =
        button != hud.end() && entity && !button->onClick.isEmpty() ? m_context.placeOf(button->owner) : -1;
    if (place < 0 || !isAtWork(place))
        return;
    invoke(place, 0, button->onClick.toUtf8().constData(), [&](lua_State* lua) {
        pushEntity(lua, entity->id);
        pushText(lua, element);
        return 2;
    });
}

void Runner::fireTimers() {
    const Tick now = m_context.world.tick;
    const auto isDue = [now](const Behaviour::Timer& timer) { return timer.at <= now; };
    for (int place = 0; place < countOf(m_context.state.behaviours); ++place) {
        while (std::ranges::any_of(m_context.behaviourAt(place).timers, isDue) && isAtWork(place)) {
            auto& timers = m_context.behaviourAt(place).timers;
            const auto due = std::ranges::find_if(timers, isDue);
            const std::string name = due->name;
            if (due->period > 0)
                due->at = now + due->period;
            else
                timers.erase(due);
            invoke(place, 0, name.c_str(), [](lua_State*) { return 0; });
        }
    }
}

void Runner::call(Hook hook) {
    for (int place = 0; place < countOf(m_context.state.behaviours); ++place)
        if (const Script* script = m_context.scriptAt(place); script && script->hook(hook) != 0 && isAtWork(place))
            invoke(place, script->hook(hook), nullptr, [](lua_State*) { return 0; });
}

std::vector<EntityId> Runner::findListeners() {
    m_listeners.clear();
    for (int place = 0; place < countOf(m_context.state.behaviours); ++place) {
        const Script* script = m_context.scriptAt(place);
        const Behaviour& behaviour = m_context.behaviourAt(place);
        if (script && (script->hook(Hook::OnCollision) != 0 || script->hook(Hook::OnTrigger) != 0) && behaviour.begun &&
            behaviour.enabled && !behaviour.stopped)
            m_listeners.emplace_back(behaviour.entity, place);
    }
    std::ranges::sort(m_listeners);
    std::vector<EntityId> entities;
    for (const auto& [entity, place] : m_listeners)
        if (entity != 0 && (entities.empty() || entities.back() != entity))
            entities.push_back(entity);
    return entities;
}

void Runner::touch(Hook hook, EntityId entity, EntityId other) {
    for (auto each = std::ranges::lower_bound(m_listeners, std::pair(entity, 0));
         entity != 0 && each != m_listeners.end() && each->first == entity; ++each) {
        if (const int reference = m_context.scriptAt(each->second)->hook(hook);
            reference != 0 && isAtWork(each->second))
            invoke(each->second, reference, nullptr, [other](lua_State* lua) {
                pushEntity(lua, other);
                return 1;
            });
    }
}

Requests& Runner::finish() {
    Sandbox& sandbox = m_program->sandbox();
    sandbox.renew();
    for (const auto& [slot, reference] : m_context.openTables) {
        const int place = m_context.placeOf(slot.first);
        auto error = sandbox.protect([&] {
            lua_rawgeti(sandbox.lua(), LUA_REGISTRYINDEX, reference);
            if (!m_context.setValue(m_context.behaviourAt(place), slot.second, valueAt(sandbox.lua(), -1)))
                raise(sandbox.lua(), phrase("all scripts together can hold %1 MiB", limits::scriptStateBytes >> 20));
        });
        if (error)
            stop(place, {phrase("self.%1: %2", excerpt(QString::fromStdString(slot.second)), error->cause)});
    }
    for (const auto& [name, script] : m_program->scripts()) {
        const std::optional<Diagnostic> error = m_program->restoreLocals(script);
        for (int place = 0; error && place < countOf(m_context.state.behaviours); ++place)
            if (m_context.scriptAt(place) == &script)
                stop(place, *error);
    }
    return m_context.requests;
}

void Runner::tidy() {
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
        return hasLeft(each.player) || m_context.placeOf(each.owner) < 0;
    };
    const auto isUnseen = [&](const CameraOverride& shot) { return hasLeft(shot.player); };
    if (std::ranges::any_of(world.presentation->hud, isOrphan))
        std::erase_if(world.presentation.edit().hud, isOrphan);
    if (std::ranges::any_of(world.presentation->shots, isUnseen))
        std::erase_if(world.presentation.edit().shots, isUnseen);
}

} // namespace fuseyard::script
