#include "gamecore/games/bombeirb/rules/continuing.h"

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/modes.h"

#include <map>

namespace fuseyard::bombeirb {
namespace {

/// A cell of any level.
struct CampaignPlace {
    int level = 0;
    Cell cell;
};

/// The places of a breadth-first search, in the order in which they were found. Each is added only once.
class PlaceQueue {
public:
    PlaceQueue(const World& world, CampaignPlace first) {
        for (const std::vector<TileGrid>& layers : world.tiles)
            m_found.emplace_back(layers.front().size());
        add(first);
    }

    void add(CampaignPlace place) {
        TileGrid& found = at(m_found, place.level);
        if (!found.size().contains(place.cell) || found.at(place.cell) != 0)
            return;
        found.set(place.cell, 1);
        m_places.push_back(place);
    }

    bool hasNext() const { return m_next < m_places.size(); }
    CampaignPlace takeNext() {
        ++m_next;
        return m_places[m_next - 1];
    }

private:
    std::vector<TileGrid> m_found;
    std::vector<CampaignPlace> m_places;
    std::size_t m_next = 0;
};

/// What the players can get to without opening a door, if they bomb every box in their way.
struct CampaignOutlook {
    bool hasPrincess = false;
    bool hasKey = false;
    bool hasClosedDoor = false;
};

/// Returns the level's spawn point, or its open door to the lowest level, if either can be reached on foot.
Cell entranceFrom(TickContext& context, CampaignPlace start) {
    const Board board(context.world, start.level);
    std::map<int, Cell> entrancesByLevelBehind;
    for (PlaceQueue queue(context.world, start); queue.hasNext();) {
        const Cell cell = queue.takeNext().cell;
        const CellType here = board.at(cell);
        const auto isSpawnHere = [&](const Entity& spawn) {
            return spawn.body().level == start.level && cellOf(spawn) == cell;
        };
        const bool isOpenDoor = here.kind == Kind::Door && here.open;
        const bool isFloor = here.kind == Kind::Floor || here.kind == Kind::Key || here.kind == Kind::Bonus;
        if (isOpenDoor && here.target < start.level)
            entrancesByLevelBehind.try_emplace(here.target, cell);
        else if (isFloor && std::ranges::any_of(context.content.spawns, isSpawnHere))
            entrancesByLevelBehind.try_emplace(start.level, cell);
        if (!isFloor && cell != start.cell)
            continue;
        for (const Direction direction : allDirections)
            queue.add({start.level, cell + offsetOf(direction)});
    }
    if (!entrancesByLevelBehind.empty())
        return entrancesByLevelBehind.begin()->second;
    return board.at(start.cell).kind == Kind::Box ? board.nearestFree(start.cell) : start.cell;
}

/// The queue holds the places on which a player can stand. A step onto a door ends on the other side of it.
CampaignOutlook outlookFrom(World& world, CampaignPlace start) {
    CampaignOutlook outlook;
    for (PlaceQueue queue(world, start); queue.hasNext();) {
        const CampaignPlace place = queue.takeNext();
        for (const Direction direction : allDirections) {
            const Cell next = place.cell + offsetOf(direction);
            const CellType there = Board(world, place.level).at(next);
            const bool isDoor = there.kind == Kind::Door;
            outlook.hasPrincess |= there.kind == Kind::Princess;
            outlook.hasKey |= there.kind == Kind::Key || (there.kind == Kind::Box && there.loot == Loot::Key);
            if (stopsBlast(there.kind) || (isDoor && !hasIndex(world.tiles, there.target)))
                continue;
            if (isDoor && !there.open) {
                outlook.hasClosedDoor = true;
            } else if (isDoor && there.target != place.level) {
                const Board beyond(world, there.target);
                const std::optional<Cell> back = beyond.doorTo(place.level);
                queue.add({there.target, back ? *back : beyond.nearestFree(next)});
            } else {
                queue.add({place.level, next});
            }
        }
    }
    return outlook;
}

/// Gives the players a key if nothing else lets them go on. Returns false if even that would not help.
bool openWayOn(World& world, CampaignPlace start) {
    const CampaignOutlook outlook = outlookFrom(world, start);
    if (!outlook.hasPrincess && outlook.hasClosedDoor && !outlook.hasKey)
        world.match.teamItems = std::max(world.match.teamItems, 1);
    return outlook.hasPrincess || outlook.hasClosedDoor;
}

CampaignPlace placeToContinue(TickContext& context, const Entity& leader) {
    const int level = leader.body().level;
    const CampaignPlace entrance{level, entranceFrom(context, {level, cellOf(leader)})};
    // Scripts can open ways that the search does not see.
    if (context.content.scripts || openWayOn(context.world, entrance))
        return entrance;
    const CampaignPlace start{context.world.match.level, modeOf(context.content).startCell(context, Team::None)};
    return openWayOn(context.world, start) ? start : entrance;
}

} // namespace

const Entity* leadingPlayer(const World& world) {
    const auto lead = [](const Entity& player) { return std::pair(player.body().level, player.get<Bomber>().diedAt); };
    const Entity* leader = nullptr;
    for (const Entity& entity : world.entities)
        if (entity.has<Bomber>() && (!leader || lead(entity) > lead(*leader)))
            leader = &entity;
    return leader;
}

void continueCampaign(TickContext& context) {
    constexpr Tick graceTicks = 2 * ticksPerSecond;
    for (Entity& entity : context.world.entities)
        entity.markedForRemoval |= entity.hasAny<Bomb, Flame>();
    context.world.match.countdown = context.content.settings.match.countdownTicks;
    const Entity* leader = leadingPlayer(context.world);
    if (!leader)
        return;
    const CampaignPlace place = placeToContinue(context, *leader);
    context.forEach<Bomber>([&](Entity& player, Bomber& bomber) {
        const Bomber before = bomber;
        respawnBomber(context, player, place.level, place.cell);
        bomber.bombs = std::max(bomber.bombs, before.bombs);
        bomber.range = std::max(bomber.range, before.range);
        bomber.invulnerableUntil = context.now() + graceTicks;
        context.emitEvent(EventKind::Appear, player);
    });
}

} // namespace fuseyard::bombeirb
