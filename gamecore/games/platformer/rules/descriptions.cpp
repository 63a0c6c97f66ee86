#include "gamecore/games/platformer/rules/descriptions.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/games/platformer/rules/boss.h"
#include "gamecore/games/platformer/rules/flags.h"
#include "gamecore/games/platformer/rules/interactables.h"
#include "gamecore/games/platformer/rules/modes.h"

#include <QJsonArray>

#include <set>

namespace fuseyard::platformer {
namespace {

QJsonArray carriedKeysIn(const World& world) {
    QJsonArray colours;
    for (const Entity& entity : world.entities)
        if (const Key* key = entity.tryGet<Key>(); key && key->state == KeyState::Carried)
            colours.append(at(colourNames, static_cast<int>(key->colour)));
    return colours;
}

QJsonArray abilitiesOf(const Hero& hero) {
    QJsonArray names;
    for (int index = 0; index < countOf(abilityNames); ++index)
        if (hasAbility(hero, static_cast<Ability>(index)))
            names.append(at(abilityNames, index));
    return names;
}

QString bossNameOf(const Content& content, const World& world, const Entity& entity) {
    const QString title = content.texts.text(entity.get<Boss>().title);
    const Prefab* prefab = findNamed(content.prefabs, world.prefabName(entity.prefab));
    return title.isEmpty() && prefab ? prefab->label : title;
}

/// Returns the boss whose defeat an event reports, or null. Events carry no ids, so it is found by its place.
const Entity* defeatedBossOf(const World& world, const Event& event) {
    if (event.kind != EventKind::Death)
        return nullptr;
    for (const Entity& entity : world.entities) {
        const bool isOfThatKind = entity.prefab == event.prefab && entity.has<Boss>();
        if (isOfThatKind && entity.getOrDefault<Health>().current == 0 && entity.body().level == event.level &&
            entity.body().box().overlaps({event.at.x, event.at.y, 1_u, 1_u}))
            return &entity;
    }
    return nullptr;
}

QJsonObject describeBoss(const Content& content, const World& world, const Entity& entity) {
    const auto& boss = entity.get<Boss>();
    const auto& health = entity.getOrDefault<Health>();
    return {{"title", bossNameOf(content, world, entity)},
            {"health", health.current},
            {"full_health", health.full},
            {"phase", boss.phase + 1},
            {"phases", boss.phases}};
}

QJsonObject describeFinds(const AdventureSummary& summary) {
    return {{"coins", summary.coins},
            {"all_coins", summary.allCoins},
            {"secrets", summary.secrets},
            {"all_secrets", summary.allSecrets}};
}

/// Describes the wait at a goal, and what was found on the level that is being left.
QJsonObject describeLeaving(const World& world, const Adventure& adventure) {
    const auto isOnTheWay = [](const Entity& entity) { return entity.has<Player>() && !entity.get<Player>().out; };
    QJsonObject report = describeFinds(summaryOf(world, world.match.level));
    report["wait_ticks"] = std::max(0, adventure.leavesAt - world.tick);
    report["awaited"] = static_cast<int>(std::ranges::count_if(world.entities, isOnTheWay));
    return report;
}

/// An event says where it happened, but not to which entity.
const Key* keyAt(const World& world, const Event& event) {
    const Box spot = grown(Box{event.at.x, event.at.y, 0_u, 0_u}, 2_u);
    for (const Entity& entity : world.entities) {
        const bool isThatPrefab = entity.prefab == event.prefab && entity.body().level == event.level;
        if (isThatPrefab && entity.has<Key>() && entity.body().box().overlaps(spot))
            return &entity.get<Key>();
    }
    return nullptr;
}

QString keyFoundLine(const QString& finder, Colour colour) {
    switch (colour) {
    case Colour::Red:
        return phrase("%1 found a red key", finder);
    case Colour::Blue:
        return phrase("%1 found a blue key", finder);
    case Colour::Green:
        return phrase("%1 found a green key", finder);
    case Colour::Yellow:
        return phrase("%1 found a yellow key", finder);
    }
    return {};
}

QString flagLineFor(const World& world, const Event& event) {
    const TeamFlag* flag = hasIndex(*world.catalogue, event.prefab)
                               ? at(*world.catalogue, event.prefab).entity.tryGet<TeamFlag>()
                               : nullptr;
    if (!flag)
        return {};
    const QString which = flag->team == Team::Red ? phrase("the red flag") : phrase("the blue flag");
    const QString who = world.nameOf(event.cause);
    if (event.kind == EventKind::FlagTaken)
        return phrase("%1 took %2", who, which);
    if (event.kind == EventKind::FlagCaptured)
        return phrase("%1 captured %2", who, which);
    if (event.kind == EventKind::FlagDropped)
        return who.isEmpty() ? QString() : phrase("%1 dropped %2", who, which);
    if (!who.isEmpty())
        return phrase("%1 returned %2", who, which);
    return flag->team == Team::Red ? phrase("The red flag is back home") : phrase("The blue flag is back home");
}

/// Says for each team whether its flag is at "home", "carried" or "dropped".
QJsonObject describeFlags(const World& world) {
    QJsonObject states;
    for (const Team team : bothTeams) {
        const Entity* entity = findFlag(world, team);
        if (!entity)
            continue;
        const auto& flag = entity->get<TeamFlag>();
        const char* away = flag.carrier != 0 ? "carried" : "dropped";
        states[at(teamNames, static_cast<int>(team))] = flag.isAtHome() ? "home" : away;
    }
    return states;
}

std::set<Collision> tileKindsIn(const Content& content) {
    std::set<Collision> kinds;
    const Terrain anyTerrain(GridSize(), {}, content.collisions);
    const auto note = [&](Cell, int, TileValue value) { kinds.insert(anyTerrain.kindOf(value)); };
    for (const Level& level : content.map.levels)
        for (const Layer& layer : level.layers)
            if (layer.solid)
                layer.tiles.forEachChangedRun(TileGrid(level.size), note);
    return kinds;
}

template <typename... Components>
bool hasObjectWith(const Content& content) {
    return std::ranges::any_of(content.placed, [](const Entity& object) { return object.hasAny<Components...>(); });
}

bool offersAbility(const Content& content, Ability ability) {
    return std::ranges::any_of(content.placed, [ability](const Entity& object) {
        return object.has<PowerUp>() && object.get<PowerUp>().ability == ability;
    });
}

} // namespace

QJsonObject describeHero(const Content& content, const World& world, const Entity& player) {
    constexpr int endless = -1;
    const auto& hero = player.get<Hero>();
    const auto& health = player.get<Health>();
    const PlatformerMode& mode = modeOf(content);
    const auto ticksUntil = [&](Tick deadline) { return std::max(0, deadline - world.tick); };
    const bool willReturn = health.current == 0 && mode.mayRespawn(player);
    QJsonObject report{{"x", player.body().x.toDouble()},
                       {"y", player.body().y.toDouble()},
                       {"health", health.current},
                       {"full_health", health.full},
                       {"weapon", hero.weapon},
                       {"ammo", QJsonArray{endless, hero.ammo1, hero.ammo2, hero.ammo3}},
                       {"intoxicated_ticks", ticksUntil(hero.intoxicatedUntil)},
                       {"invincible_ticks", ticksUntil(hero.invincibleUntil)},
                       {"special_ticks", ticksUntil(player.get<Special>().readyAt)},
                       {"return_ticks", willReturn ? ticksUntil(health.returnsAt) : 0},
                       {"carried_keys", carriedKeysIn(world)},
                       {"abilities", abilitiesOf(hero)},
                       {"sign", inPlay(player) ? signTextAt(content, world, player) : QString()}};
    if (mode.hasTeams)
        report["has_flag"] = carriesAFlag(world, player);
    if (mode.spansLevels()) {
        report["lives"] = hero.lives;
        report["coins"] = hero.coins;
    }
    return report;
}

QJsonObject describePlatformerMatch(const Content& content, const World& world) {
    QJsonObject report;
    if (const Entity* boss = findFightingBoss(world, world.match.level))
        report["boss"] = describeBoss(content, world, *boss);
    if (const QJsonObject flags = content.mode->hasTeams ? describeFlags(world) : QJsonObject(); !flags.isEmpty())
        report["flags"] = flags;
    const Adventure* adventure = modeOf(content).spansLevels() ? findAdventure(world) : nullptr;
    if (!adventure)
        return report;
    QJsonObject summary = describeFinds(summaryOf(world));
    summary["deaths"] = adventure->deaths;
    summary["continues"] = adventure->continues;
    report["summary"] = summary;
    const Entity* exit = world.find(adventure->exit);
    if (exit && exit->has<Goal>() && world.match.status == Status::Playing)
        report["leaving"] = describeLeaving(world, *adventure);
    return report;
}

QString feedLineFor(const Content& content, const World& world, const Event& event) {
    if (event.kind >= EventKind::FlagTaken && event.kind <= EventKind::FlagCaptured)
        return flagLineFor(world, event);
    if (const Key* key = event.kind == EventKind::Pickup ? keyAt(world, event) : nullptr)
        return keyFoundLine(world.nameOf(event.cause), key->colour);
    if (const Entity* boss = event.cause != 0 ? defeatedBossOf(world, event) : nullptr)
        return phrase("%1 knocked out %2", world.nameOf(event.cause), bossNameOf(content, world, *boss));
    if (event.kind == EventKind::Unlock)
        return phrase("%1 opened a lock", world.nameOf(event.cause));
    if (event.kind == EventKind::Secret)
        return phrase("%1 found a secret", world.nameOf(event.player));
    if (event.kind == EventKind::ExtraLife)
        return phrase("%1 earned a life", world.nameOf(event.player));
    if (event.kind == EventKind::Goal && modeOf(content).spansLevels() && world.roster.size() > 1)
        return phrase("%1 reached the goal", world.nameOf(event.player));
    return {};
}

QStringList tipsForParts(const Content& content) {
    const std::set<Collision> tiles = tileKindsIn(content);
    QStringList tips;
    if (tiles.contains(Collision::Ladder))
        tips << phrase("Up and Down climb a ladder, and Jump lets go of it.");
    if (tiles.contains(Collision::Water))
        tips << phrase("In water, Jump and Up swim upwards.");
    if (hasObjectWith<Door>(content))
        tips << phrase("Press Up in front of a door to go through it.");
    if (hasObjectWith<Lock>(content))
        tips << phrase("Touch a lock to open it with a key of its colour. All players share their keys.");
    if (hasObjectWith<Crate>(content))
        tips << phrase("Walk against a crate to push it.");
    if (hasObjectWith<Plate>(content))
        tips << phrase("A plate stays pressed while someone or a crate is on it.");
    if (offersAbility(content, Ability::DoubleJump))
        tips << phrase("Once you have the double jump, press Jump again in the air.");
    if (offersAbility(content, Ability::WallJump))
        tips << phrase("Once you have the wall jump, press Jump while you touch a wall.");
    if (hasObjectWith<Shielded>(content))
        tips << phrase("An enemy with a shield is hurt only from behind.");
    if (const int coins = settingsOf(content).coinsPerLife; modeOf(content).spansLevels() && coins > 1)
        tips << phrase("Every %1 coins earn you a life.", coins);
    return tips;
}

} // namespace fuseyard::platformer
