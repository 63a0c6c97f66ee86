#include "gamecore/games/platformer/rules/mechanism_scripting.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/mechanisms.h"

namespace fuseyard::platformer {
namespace {

/// The script sees the gate move before its next statement.
void moveLever(TickContext& context, Entity& lever, bool on) {
    setSwitch(context, lever, on);
    Entity* target = context.world.findLinked(lever.getOrDefault<Switch>().gate, lever.body().level);
    if (target && target->has<Gate>())
        setGate(context, *target, on);
}

void setLeverQuietly(TickContext&, Entity& lever, bool on) {
    if (Switch* state = lever.findStored<Switch>())
        state->on = on;
}

bool isCrumbling(const Entity& entity) {
    return entity.getOrDefault<Crumble>().fallsAt != 0 || entity.getOrDefault<Crumble>().returnsAt != 0;
}

/// Returns 0 if the script has no timer for that function.
Tick deadlineOf(const Behaviour& script, std::string_view function) {
    const Behaviour::Timer* timer = findNamed(script.timers, function);
    return timer ? timer->at : 0;
}

std::vector<Entity*> heroesTouching(World& world, const Entity& entity) {
    std::vector<Entity*> heroes;
    for (Entity& hero : world.entities)
        if (hero.has<Hero>() && inPlay(hero) && hero.body().box().overlaps(entity.body().box()))
            heroes.push_back(&hero);
    return heroes;
}

} // namespace

std::span<const ComponentMember> mechanismMembers() {
    static constexpr std::array members{
        ComponentMember{&Gate::info, "setOpen", nullptr, setGate},
        ComponentMember{&Switch::info, "set", nullptr, moveLever},
        ComponentMember{&Switch::info, "reset", nullptr,
                        [](TickContext& context, Entity& lever, bool) { moveLever(context, lever, false); }},
        ComponentMember{&Switch::info, "on", [](const Entity& lever) { return lever.getOrDefault<Switch>().on; },
                        setLeverQuietly},
        ComponentMember{&Crumble::info, "shaking", isCrumbling},
        ComponentMember{&Plate::info, "pressed",
                        [](const Entity& plate) { return plate.getOrDefault<Plate>().pressed; }},
        ComponentMember{&Lock::info, "open", [](const Entity& lock) { return lock.getOrDefault<Lock>().open; }},
        ComponentMember{&Key::info, "carried",
                        [](const Entity& key) { return key.getOrDefault<Key>().state == KeyState::Carried; }},
    };
    return members;
}

void takeOverMechanismScript(World& world, Entity& entity, const Behaviour& script) {
    const auto is = [&](const ComponentInfo& component) { return script.script == QLatin1String(component.name); };
    if (Gate* gate = entity.findStored<Gate>(); gate && is(Gate::info))
        gate->passable = !entity.has<Solid>();
    if (Switch* lever = entity.findStored<Switch>(); lever && is(Switch::info)) {
        const Behaviour::Slot* on = findNamed(script.values, std::string_view("on"));
        lever->on = on != nullptr && on->value == ScriptValue(true);
        lever->resetsAt = deadlineOf(script, "reset");
        lever->touchingHeroes = countOf(heroesTouching(world, entity));
    }
    if (is(Teleporter::info))
        for (Entity* hero : heroesTouching(world, entity))
            hero->get<Hero>().portal = entity.id;
    if (Crumble* crumble = entity.findStored<Crumble>(); crumble && is(Crumble::info)) {
        crumble->fallsAt = deadlineOf(script, "fall");
        crumble->returnsAt = deadlineOf(script, "mend");
        if (Appearance* appearance = entity.findStored<Appearance>(); appearance && crumble->returnsAt != 0)
            appearance->hidden = false;
    }
}

} // namespace fuseyard::platformer
