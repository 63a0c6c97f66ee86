#include "gamecore/rules/scripted/scripted_tick.h"

#include "gamecore/base/limits.h"
#include "gamecore/physics/broad_phase.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/scripted/free_bodies.h"
#include "gamecore/rules/scripted/script_host.h"
#include "gamecore/rules/solids.h"
#include "gamecore/script/runner.h"

namespace fuseyard {
namespace {

/// What happens to a child whose parent is not in the world.
enum class Orphans : std::uint8_t {
    Wait, ///< Their parents may be among this tick's spawns.
    Remove,
};

/// A child goes with its parent, to another level or out of the world.
void moveChildren(TickContext& context, ScriptHost& host, Orphans orphans = Orphans::Remove) {
    context.forEach<Child>([&](Entity& entity, const Child&) {
        Vec offset;
        const Entity* root = &entity;
        for (int depth = 0; root && root->has<Child>() && !root->markedForRemoval && depth < limits::ancestors;
             ++depth) {
            offset = offset + Vec{root->get<Child>().x, root->get<Child>().y};
            root = context.world.find(root->get<Child>().parent);
        }
        if (!root && orphans == Orphans::Wait)
            return;
        entity.markedForRemoval = !root || root->markedForRemoval;
        if (entity.markedForRemoval)
            return;
        entity.body().level = root->body().level;
        host.relocate(entity, root->body().box().centre() + offset);
    });
}

void addTouches(TickContext& context, const ScriptHost& host, std::span<const EntityId> listeners, Contacts& contacts) {
    constexpr std::size_t mostContacts = 16'384;
    std::vector<BroadPhase<const Entity*>::Entry> entries;
    for (const Entity& entity : context.world.entities)
        if (host.isTangible(entity))
            entries.push_back({entity.body().box(), &entity});
    const BroadPhase<const Entity*> all(std::move(entries));
    for (const EntityId id : listeners) {
        const Entity* own = context.world.find(id);
        if (!own || !host.isTangible(*own) || contacts.size() >= mostContacts)
            continue;
        // Nothing can overlap a solid entity, so for those it is a contact to be within one unit.
        const Box box = own->body().box();
        all.forEachOverlap({box.x - 1_u, box.y - 1_u, box.width + 2_u, box.height + 2_u}, [&](const Entity* other) {
            const bool abuts = (isSolid(*own) || isSolid(*other)) && !own->has<Trigger>() && !other->has<Trigger>();
            if (other != own && other->body().level == own->body().level &&
                (abuts || other->body().box().overlaps(box)))
                contacts.emplace_back(std::min(id, other->id), std::max(id, other->id));
        });
    }
}

void reportTouches(TickContext& context, const ScriptHost& host, script::Runner& runner, Contacts contacts) {
    if (const std::vector<EntityId> listeners = runner.findListeners(); !listeners.empty())
        addTouches(context, host, listeners, contacts);
    std::ranges::sort(contacts);
    contacts.erase(std::unique(contacts.begin(), contacts.end()), contacts.end());
    const Contacts before = context.world.scripts->contacts;
    context.world.scripts.edit().contacts = contacts;
    const auto isTrigger = [&](EntityId id) { return id != 0 && context.world.find(id)->has<Trigger>(); };
    for (const auto& contact : contacts) {
        if (std::ranges::binary_search(before, contact))
            continue;
        const auto [first, second] = contact;
        const auto hook = isTrigger(first) || isTrigger(second) ? script::Hook::OnTrigger : script::Hook::OnCollision;
        if (first == 0 && hook == script::Hook::OnTrigger)
            continue;
        runner.touch(hook, first, second);
        runner.touch(hook, second, first);
    }
}

/// A hook may deal more damage, which is reported in its turn. That ends when the scripts' budget does, at the latest.
void reportDamage(TickContext& context, script::Runner& runner) {
    while (!context.damages.empty())
        runner.reportDamage(std::exchange(context.damages, {}));
}

/// A function may cause more calls, which are made in their turn. That ends when the scripts' budget does, at the
/// latest.
void makeScriptCalls(TickContext& context, script::Runner& runner) {
    while (!context.scriptCalls.empty())
        for (const ScriptCall& call : std::exchange(context.scriptCalls, {}))
            runner.callFunction(call.entity, call.script, call.function, call.argument);
}

void applyRequests(TickContext& context, ScriptHost& host, const script::Requests& requests) {
    World& world = context.world;
    context.commitEntities();
    // The rules may have made later entities meanwhile.
    const auto firstSpawned =
        world.entities.insert(world.entities.end(), requests.spawned.begin(), requests.spawned.end());
    std::ranges::inplace_merge(world.entities, firstSpawned, {}, &Entity::id);
    for (const EntityId id : requests.removed)
        if (Entity* entity = world.find(id))
            entity->markedForRemoval = true;
    moveChildren(context, host);
    context.commitEntities();
    if (requests.level) {
        world.match.level = *requests.level;
        world.match.status = Status::Playing;
        context.content.game->scriptAdapter().changeLevel(context);
        context.commitEntities();
        moveChildren(context, host);
        context.commitEntities();
    }
    world.match.status = requests.status.value_or(world.match.status);
}

} // namespace

void advanceWithScripts(TickContext& context, std::span<const PlayerInput> inputs) {
    using script::Hook;
    ScriptHost host(context);
    script::Runner runner(*context.content.scripts, context.world, host);
    runner.begin();
    for (const PlayerInput& input : inputs)
        for (const Command& command : input.commands)
            if (const auto* click = std::get_if<ClickCommand>(&command))
                runner.click(input.player, click->element);
    runner.fireTimers();
    runner.call(Hook::FixedUpdate);
    // The rules may remove the dead, whose scripts must hear of their death first.
    reportDamage(context, runner);
    advanceRules(context);
    makeScriptCalls(context, runner);
    Contacts impacts = moveFreeBodies(context, host);
    moveChildren(context, host, Orphans::Wait);
    reportTouches(context, host, runner, std::move(impacts));
    reportDamage(context, runner);
    runner.call(Hook::Update);
    runner.call(Hook::LateUpdate);
    reportDamage(context, runner);
    makeScriptCalls(context, runner);
    applyRequests(context, host, runner.finish());
    runner.removeOrphans();
}

} // namespace fuseyard
