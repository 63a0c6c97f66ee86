#include "gamecore/games/topdown/rules/orders.h"

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/rules/skills.h"
#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {
namespace {

constexpr QLatin1String raisePrefix("raise-");
constexpr QLatin1String callWaveOrder("call-wave");

bool isResting(const Entity& entity, Tick now) {
    const auto* director = entity.tryGet<Director>();
    return director != nullptr && director->toCome == 0 && director->nextAt > now + 1;
}

/// Ends the rest between two waves. Each player earns a coin for every second that was left.
void callWave(TickContext& context) {
    context.forEach<Director>([&](const Entity&, Director& director) {
        const int seconds = (director.nextAt - context.now()) / ticksPerSecond;
        director.nextAt = context.now() + 1;
        context.forEach<Pilot>(
            [&](const Entity&, Pilot& pilot) { pilot.money = std::min(pilot.money + seconds, maxEarnings); });
    });
}

/// Returns the skill that an order raises or the trap that it lays, or nothing if the order is unknown.
std::optional<Skill> skillOf(const OrderCommand& order) {
    const bool raises = order.name.startsWith(raisePrefix);
    const QString name = raises ? order.name.sliced(raisePrefix.size()) : order.name;
    for (const Skill skill : allSkills)
        if (name == QLatin1String(nameOf(skill)) && (raises || skill != noTrap))
            return skill;
    return std::nullopt;
}

} // namespace

QString whyRefused(const Content& content, const World& world, const Entity& player, const OrderCommand& order) {
    const TopdownSettings& settings = settingsOf(content);
    const auto& pilot = player.get<Pilot>();
    const std::optional<Skill> skill = skillOf(order);
    if (order.name == callWaveOrder && modeOf(content).traits.hasWaves) {
        const auto rests = [&](const Entity& entity) { return isResting(entity, world.tick); };
        return std::ranges::any_of(world.entities, rests) ? QString() : phrase("the wave has begun already");
    }
    if (!skill || !modeOf(content).traits.hasTraps)
        return phrase("this mode has no such order");
    if (order.name.startsWith(raisePrefix)) {
        if (pilot.skill(*skill) == topSkill)
            return phrase("that skill is at its highest");
        return unspentPoints(settings, pilot) > 0 ? QString() : phrase("you have no skill point to spend");
    }
    if (player.get<Player>().out)
        return phrase("you are out until the wave is over");
    if (pilot.money < priceOf(settings, *skill))
        return phrase("it costs %1", priceOf(settings, *skill));
    if (!Ground(content, world).isWalkable(order.cell))
        return phrase("something is in the way");
    const auto isThere = [&](const Entity& entity) {
        return entity.has<Trap>() && cellAt(centreOf(entity)) == order.cell;
    };
    return std::ranges::any_of(world.entities, isThere) ? phrase("there is a trap already") : QString();
}

void executeOrder(TickContext& context, Entity& player, const OrderCommand& order) {
    if (order.name == callWaveOrder) {
        callWave(context);
        return;
    }
    auto& pilot = player.get<Pilot>();
    Q_ASSERT(skillOf(order));
    const Skill skill = skillOf(order).value_or(Skill::Missile);
    if (order.name.startsWith(raisePrefix)) {
        ++pilot.skill(skill);
        context.emitEvent(EventKind::Unlock, player);
        return;
    }
    Entity trap = makeEntityAt(context.content, context.world, nameOf(skill), boxOf(order.cell).centre());
    trap.get<Trap>().owner = player.get<Player>().id;
    trap.get<Trap>().skill = pilot.skill(skill);
    pilot.money -= priceOf(settingsOf(context.content), skill);
    pilot.trapInHand = noTrap;
    // The click that laid the trap must not also fire the gun.
    pilot.nextShotAt = context.now() + ticksPerSecond / 4;
    context.emitEvent(EventKind::Trap, trap, player.get<Player>().id);
    context.spawn(trap);
}

void triggerNeedles(TickContext& context, const Targets& targets) {
    const TopdownSettings& settings = settingsOf(context.content);
    context.forEach<Trap>([&](const Entity& entity, Trap& trap) {
        if (trap.freezes || (trap.struckAt != 0 && context.now() < trap.struckAt + settings.needleTicks))
            return;
        targets.forEachOverlap(entity.body().box(), [&](Entity* target) {
            if (!target->has<Monster>() || target->markedForRemoval)
                return;
            trap.struckAt = context.now();
            hurt(context, *target, effectOf(settings, Skill::Needle, trap.skill), trap.owner);
        });
    });
}

} // namespace fuseyard::topdown
