#include "gamecore/games/bombeirb/analysis/dead_end_proofs.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/analysis/bot_playthrough.h"
#include "gamecore/games/bombeirb/analysis/campaign_solver.h"
#include "gamecore/games/bombeirb/analysis/door_plugs.h"

#include <set>

namespace fuseyard::bombeirb {
namespace {

constexpr int mostRoomStatesOfAProof = 5000;

/// Whether the player has so little room that an exhaustive search may come to an end.
bool isConfined(const LevelGrid& grid, Cell from) {
    constexpr std::size_t mostCells = 8;
    return grid.size.contains(from) && pathsFrom(grid, from).cells.size() <= mostCells;
}

/// Returns the boxes that plug the doors of all levels but one.
std::vector<LevelCell> plugsOutside(const RoomGraph& rooms, int level) {
    std::vector<LevelCell> plugs;
    for (const RoomGraph::Node& node : rooms.nodes())
        if (node.door && node.level != level)
            for (const Cell cell : plugsOf(at(rooms.grids(), node.level), *node.door))
                plugs.push_back({node.level, cell});
    return plugs;
}

/// Searches the room graph with stones in place of the boxes that plug doors.
///
/// A level changes only while a player is on it, and one who stays on its doors can neither lay a bomb nor push a plug.
/// So the plugs of a level are as good as stones for as long as no player gets into any of its rooms. If the search
/// does get into one, the plugs of that level count as boxes again, and the search is repeated.
std::optional<Obstruction> provePlugged(const RoomGraph& rooms, const World& world, LevelCell here) {
    std::vector<LevelCell> plugs = plugsOutside(rooms, here.level);
    while (!plugs.empty()) {
        std::vector<LevelGrid> grids = rooms.grids();
        for (const LevelCell plug : plugs)
            at(grids, plug.level)[plug.cell] = {Kind::Stone};
        const RoomGraph walled(std::move(grids), world, RoomGraph::Arrivals::AnyPossible);
        const RoomGraph::Exploration found = walled.explore(here, world.match.teamItems, mostRoomStatesOfAProof);
        if (!found.complete || found.objective)
            return std::nullopt;
        std::set<int> enteredLevels;
        for (int node = 0; node < countOf(walled.nodes()); ++node)
            if (at(found.reached, node) && !at(walled.nodes(), node).door)
                enteredLevels.insert(at(walled.nodes(), node).level);
        if (std::erase_if(plugs, [&](LevelCell plug) { return enteredLevels.contains(plug.level); }) > 0)
            continue;
        const auto met = std::ranges::find_if(plugs, [&](LevelCell plug) { return walled.isReached(found, plug); });
        if (met == plugs.end())
            return std::nullopt;
        return explainPlug(*met);
    }
    return std::nullopt;
}

} // namespace

DeadEndProofs::DeadEndProofs(CheckedMap& checked, Progress progress)
    : m_content(checked.validator().content()), m_progress(std::move(progress)) {
    if (checked.played().options.peaceful)
        return;
    std::ranges::copy_if(checked.world().entities, std::back_inserter(m_monsters), &Entity::has<Monster>);
    // Neither a box nor a monster ever leaves its room, so it does not matter where in it the box is by now.
    for (int level = 0; level < countOf(checked.world().tiles); ++level) {
        const LevelGrid grid(checked.world(), level);
        forEachCell(grid.size, [&](Cell cell) {
            if (grid[cell].loot == Loot::Monster)
                placeOnCell(m_monsters.emplace_back(m_content.archetype(QLatin1String("monster"))), level, cell);
        });
    }
}

std::optional<DeadEndProofs::Proof> DeadEndProofs::prove(const World& before, const World& after) {
    if (m_playthroughsLeft == 0)
        return std::nullopt;
    std::optional<Proof> proof = proveLost(after);
    if (!proof || !canBeWon(before))
        return std::nullopt;
    return proof;
}

std::optional<ExhaustiveResult> DeadEndProofs::searchFrom(const World& world) {
    constexpr int mostStates = 500;
    if (m_searchesLeft == 0)
        return std::nullopt;
    --m_searchesLeft;
    return searchExhaustively(m_content, world, mostStates, m_progress);
}

std::optional<DeadEndProofs::Proof> DeadEndProofs::proveLost(const World& world) {
    const Entity& player = *world.findPlayer(soloPlayer);
    const LevelCell here{player.body().level, cellOf(player)};
    // This world is only counted, and never played.
    World crowded = world;
    std::ranges::copy(m_monsters, std::back_inserter(crowded.entities));
    const RoomGraph rooms(gridsOf(world), crowded, RoomGraph::Arrivals::AnyPossible);
    const RoomGraph::Exploration found = rooms.explore(here, world.match.teamItems, mostRoomStatesOfAProof);
    if (found.complete && !found.objective && !rooms.princesses().empty())
        return Proof{explainRooms(rooms, found, crowded, here), winningPowers | roomChangingPowers};
    if (const std::optional<Obstruction> plug = provePlugged(rooms, crowded, here))
        return Proof{*plug, script::Power::All};

    const bool monstersMayHelp = !m_monsters.empty() && rooms.hasOneWayDoor();
    if (monstersMayHelp || !isConfined(at(rooms.grids(), here.level), here.cell))
        return std::nullopt;
    const std::optional<ExhaustiveResult> search = searchFrom(world);
    if (!search || !search->complete || search->moves)
        return std::nullopt;
    return Proof{explainBoxes(*search, here), script::Power::All};
}

bool DeadEndProofs::canBeWon(const World& world) {
    constexpr std::int64_t botBudget = 2'000'000;
    --m_playthroughsLeft;
    if (playWithBacktracking(m_content, world, botBudget, m_progress))
        return true;
    const std::optional<ExhaustiveResult> search = searchFrom(world);
    return search && search->moves && playInRealTime(m_content, world, *search->moves);
}

} // namespace fuseyard::bombeirb
