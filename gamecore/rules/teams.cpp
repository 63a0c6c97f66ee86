#include "gamecore/rules/teams.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/mode.h"

namespace fuseyard {
namespace {

/// How many play on one team.
struct TeamSize {
    int players = 0;
    int people = 0;
};

TeamSize sizeOf(const World& world, Team team) {
    TeamSize size;
    for (const Entity& entity : world.entities) {
        const auto* player = entity.tryGet<Player>();
        if (!player || player->team != team || entity.markedForRemoval)
            continue;
        ++size.players;
        size.people += int{!isBot(player->id)};
    }
    return size;
}

/// The team must have a player.
Entity& firstToLeave(TickContext& context, Team team) {
    Entity* chosen = nullptr;
    context.forEach<Player>([&](Entity& entity, const Player& player) {
        if (player.team == team && (!chosen || isBot(player.id) || !isBot(playerIdOf(*chosen))))
            chosen = &entity;
    });
    Q_ASSERT(chosen);
    return *chosen;
}

} // namespace

QString labelOf(Team team) {
    if (team == Team::None)
        return {};
    return team == Team::Red ? phrase("Red") : phrase("Blue");
}

bool areTeammates(const Entity& one, const Entity& other) {
    const Team team = one.getOrDefault<Player>().team;
    return team != Team::None && team == other.getOrDefault<Player>().team && one.id != other.id;
}

bool areTeammates(const World& world, const Entity& one, PlayerId other) {
    if (one.getOrDefault<Player>().team == Team::None)
        return false;
    const Entity* entity = world.findPlayer(other);
    return entity != nullptr && areTeammates(one, *entity);
}

Team teamForNewcomer(const World& world) {
    return std::ranges::min(bothTeams, {}, [&](Team team) {
        const TeamSize size = sizeOf(world, team);
        return std::tuple(size.players, size.people, world.match.scoreOf(team));
    });
}

void balanceTeams(TickContext& context) {
    const int lead = sizeOf(context.world, Team::Red).players - sizeOf(context.world, Team::Blue).players;
    const Team larger = lead > 0 ? Team::Red : Team::Blue;
    for (int moves = std::abs(lead) / 2; moves > 0; --moves) {
        Entity& player = firstToLeave(context, larger);
        player.get<Player>().team = opponentsOf(larger);
        context.content.mode->onTeamChanged(context, player);
        context.emitEvent(EventKind::TeamChange, player);
    }
}

std::vector<const Entity*> spawnsOfTeam(const Content& content, int level, Team team) {
    const auto spawnsWhere = [&](auto isWanted) {
        std::vector<const Entity*> spawns;
        for (const Entity& spawn : content.spawns)
            if (spawn.body().level == level && isWanted(spawn.get<Spawn>()))
                spawns.push_back(&spawn);
        return spawns;
    };
    const auto isAny = [](const Spawn&) { return true; };
    if (team == Team::None)
        return spawnsWhere(isAny);
    std::vector<const Entity*> spawns = spawnsWhere([team](const Spawn& spawn) { return spawn.team == team; });
    if (!spawns.empty())
        return spawns;
    spawns = spawnsWhere([](const Spawn& spawn) { return spawn.team == Team::None && !spawn.campaignStart; });
    if (spawns.size() < 2)
        return spawns.empty() ? spawnsWhere(isAny) : spawns;
    std::ranges::stable_sort(spawns, {},
                             [](const Entity* spawn) { return std::pair(spawn->body().x, spawn->body().y); });
    if (team == Team::Blue)
        std::ranges::reverse(spawns);
    spawns.resize(spawns.size() / 2);
    return spawns;
}

} // namespace fuseyard
