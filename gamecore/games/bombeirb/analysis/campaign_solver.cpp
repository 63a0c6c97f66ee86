#include "gamecore/games/bombeirb/analysis/campaign_solver.h"

#include "gamecore/analysis/script_effects.h"
#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/analysis/bot_playthrough.h"
#include "gamecore/games/bombeirb/analysis/exhaustive_search.h"
#include "gamecore/games/bombeirb/analysis/room_graph.h"
#include "gamecore/games/bombeirb/components.h"

namespace fuseyard::bombeirb {
namespace {

QString describeCell(LevelCell where) {
    return phrase("%1, %2 of level %3", where.cell.x, where.cell.y, where.level);
}

CampaignResult impossible(const QString& reason, std::optional<LevelCell> obstacle) {
    return {.solution = {Solution::Impossible, reason}, .obstacle = obstacle};
}

/// The same levels with every door open. The keys are left out, which keeps the search small.
std::vector<LevelGrid> withAllDoorsOpen(std::vector<LevelGrid> grids) {
    for (LevelGrid& grid : grids) {
        for (CellInfo& info : grid.values) {
            if (info.hasKey())
                info = {};
            else
                info.open = true;
        }
    }
    return grids;
}

/// Names the cause when a complete search of the room graph found no way to a princess. It searches again with all
/// doors open: if that finds none either, the walls are to blame, and otherwise the keys are.
class RoomExplainer {
public:
    RoomExplainer(const RoomGraph& rooms, const RoomGraph::Exploration& found, const World& world, LevelCell start)
        : m_rooms(rooms), m_found(found), m_start(start),
          m_openRooms(withAllDoorsOpen(rooms.grids()), world, RoomGraph::Arrivals::AnyPossible),
          m_foundIfOpen(m_openRooms.explore(start, 0, std::numeric_limits<int>::max(), RoomGraph::Extent::Everything)) {
    }

    CampaignResult explain(LevelCell princess) const {
        if (!m_foundIfOpen.objective)
            return impossible(blameWalls(princess), princess);
        const LevelCell door = blockingDoor();
        CampaignResult result = impossible(blameKeys(door), door);
        result.lacksKeys = true;
        return result;
    }

private:
    QString blameWalls(LevelCell princess) const {
        const auto isEnteredOnHerLevel = [&](LevelCell where, const CellInfo&) {
            return where.level == princess.level && m_openRooms.isEntered(m_foundIfOpen, where);
        };
        if (m_openRooms.cellsWhere(isEnteredOnHerLevel).empty())
            return phrase("no door that can be reached leads to level %1, where the princess is", princess.level);
        return phrase("stones and trees cut off the princess at %1", describeCell(princess));
    }

    /// The first closed door that a player gets to but never opens, or else the last that they get to.
    LevelCell blockingDoor() const {
        const std::vector<LevelCell> doors = m_rooms.cellsWhere([&](LevelCell where, const CellInfo& info) {
            return info.kind == Kind::Door && !info.open && m_rooms.isReached(m_found, where);
        });
        for (const LevelCell door : doors)
            if (!m_rooms.isEntered(m_found, door))
                return door;
        return doors.empty() ? m_start : doors.back();
    }

    QString blameKeys(LevelCell blocking) const {
        const QString door = describeCell(blocking);
        const std::vector<LevelCell> keys =
            m_rooms.cellsWhere([](LevelCell, const CellInfo& info) { return info.hasKey(); });
        if (keys.empty())
            return phrase("there is no key for the closed door at %1", door);
        const auto missed = std::ranges::find_if(keys, [&](LevelCell key) { return !m_rooms.isEntered(m_found, key); });
        if (missed == keys.end())
            return phrase("there are too few keys for the closed doors on the way, such as the one at %1", door);
        const QString key = describeCell(*missed);
        if (!m_openRooms.isEntered(m_foundIfOpen, *missed))
            return phrase("the key at %1 is cut off, and the closed door at %2 needs it", key, door);
        if (keys.size() == 1)
            return phrase("the only key, at %1, lies behind its own door at %2", key, door);
        return phrase("the key at %1 lies behind the closed door at %2, for which no key is left", key, door);
    }

    const RoomGraph& m_rooms;
    const RoomGraph::Exploration& m_found;
    LevelCell m_start;
    RoomGraph m_openRooms;
    RoomGraph::Exploration m_foundIfOpen;
};

/// Names the cause when a complete exhaustive search found no win.
CampaignResult explainBoxes(const ExhaustiveResult& search, LevelCell start) {
    if (search.blockingBoxes.empty())
        return impossible(phrase("however the boxes are pushed and blasted, a box or a one-way door ends "
                                 "up between the player and the princess"),
                          start);
    const LevelCell box = search.blockingBoxes.back();
    return impossible(
        phrase("the box at %1 can be neither pushed nor blasted without killing the player", describeCell(box)), box);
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

/// Behind a door without a door back, a monster can change where a player arrives. That is the only way in which one
/// can help, and the exhaustive search leaves it out.
bool hasOneWayDoor(const RoomGraph& rooms) {
    const auto isOneWayDoor = [&](LevelCell where, const CellInfo& info) {
        const auto leadsBack = [&](const CellInfo& other) { return other.isDoorTo(where.level); };
        return info.kind == Kind::Door && std::ranges::none_of(at(rooms.grids(), info.target).values, leadsBack);
    };
    return !rooms.cellsWhere(isOneWayDoor).empty();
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
        const auto princesses =
            rooms.cellsWhere([](LevelCell, const CellInfo& info) { return info.kind == Kind::Princess; });
        if (princesses.empty())
            return unlessScripted(impossible(phrase("there is no princess"), std::nullopt), powers & winningPowers);
        const RoomExplainer explainer(rooms, found, world, start);
        return unlessScripted(explainer.explain(princesses.front()), powers & (winningPowers | roomChangingPowers));
    }

    if (const auto inputs = playWithBacktracking(content, world, botBudget, progress.step(0, 2)))
        return {{Solution::Solved, {}, *inputs}};

    const ExhaustiveResult search = searchExhaustively(content, world, mostWorldStates, progress.step(1, 2));
    if (search.moves) {
        if (const auto inputs = playInRealTime(content, world, *search.moves))
            return {{Solution::Solved, {}, *inputs}};
    }
    const bool withMonsters = hasMonsters(content, world, rooms);
    const bool isProof = !search.moves && search.complete && !(withMonsters && hasOneWayDoor(rooms));
    if (isProof)
        return unlessScripted(explainBoxes(search, start), powers);
    return {{Solution::Unknown, withMonsters ? phrase("no way was found that survives the monsters")
                                             : phrase("no way was found within the search's budget")}};
}

} // namespace fuseyard::bombeirb
