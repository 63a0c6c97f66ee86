#include "gamecore/games/bombeirb/analysis/campaign_solver.h"

#include "gamecore/analysis/script_effects.h"
#include "gamecore/games/bombeirb/analysis/bot_playthrough.h"
#include "gamecore/games/bombeirb/analysis/obstruction.h"
#include "gamecore/games/bombeirb/components.h"

namespace fuseyard::bombeirb {
namespace {

CampaignResult impossible(const Obstruction& obstruction) {
    return {
        .solution = {.verdict = Solution::Impossible, .reason = obstruction.reason, .blockers = obstruction.blockers},
        .obstacle = obstruction.obstacle,
        .lacksKeys = obstruction.lacksKeys};
}

/// Withdraws a proof if the map's scripts have any power that it does not model.
CampaignResult unlessScripted(CampaignResult proof, script::Powers unmodelled) {
    if (!unmodelled)
        return proof;
    const QString reason = phrase("%1; but the map's scripts may change that", proof.solution.reason);
    return {.solution = {Solution::Unknown, reason}, .obstacle = proof.obstacle};
}

bool hasMonsters(const Content& content, const World& world, const RoomGraph& rooms) {
    if (content.options.peaceful)
        return false;
    const auto hidesMonster = [](LevelCell, const CellInfo& info) { return info.loot == Loot::Monster; };
    return std::ranges::any_of(world.entities, &Entity::has<Monster>) || !rooms.cellsWhere(hidesMonster).empty();
}

} // namespace

CampaignResult solveCampaign(const Content& content, std::uint32_t seed, SearchEffort effort,
                             const Progress& progress) {
    const int scale = effort == SearchEffort::Thorough ? 10 : 1;
    const int mostRoomStates = 50'000 * scale;
    const std::int64_t botBudget = std::int64_t{8'000'000} * scale;
    const int mostWorldStates = 15'000 * scale;
    if (!isSearchable(content))
        return {{Solution::Unknown, phrase("a map of over %1 cells is not searched", mostCellsSearched)}};
    const World world = soloWorld(content, seed);
    const LevelCell start{content.firstLevel, cellOf(*world.findPlayer(soloPlayer))};
    const script::Powers powers = ScriptEffects(content).powers;

    const RoomGraph rooms(gridsOf(world), world, RoomGraph::Arrivals::AnyPossible);
    const RoomGraph::Exploration found = rooms.explore(start, 0, mostRoomStates);
    if (!found.objective && found.complete) {
        if (rooms.princesses().empty())
            return unlessScripted({{Solution::Impossible, phrase("there is no princess")}}, powers & winningPowers);
        return unlessScripted(impossible(explainRooms(rooms, found, world, start)),
                              powers & (winningPowers | roomChangingPowers));
    }

    if (const auto inputs = playWithBacktracking(content, world, botBudget, progress.step(0, 2)))
        return {{Solution::Solved, {}, *inputs}};

    const ExhaustiveResult search = searchExhaustively(content, world, mostWorldStates, progress.step(1, 2));
    if (search.moves) {
        if (const auto inputs = playInRealTime(content, world, *search.moves))
            return {{Solution::Solved, {}, *inputs}};
    }
    const bool withMonsters = hasMonsters(content, world, rooms);
    const bool isProof = !search.moves && search.complete && !(withMonsters && rooms.hasOneWayDoor());
    if (isProof)
        return unlessScripted(impossible(explainBoxes(search, start)), powers);
    return {{Solution::Unknown, withMonsters ? phrase("no way was found that survives the monsters")
                                             : phrase("no way was found within the search's budget")}};
}

} // namespace fuseyard::bombeirb
