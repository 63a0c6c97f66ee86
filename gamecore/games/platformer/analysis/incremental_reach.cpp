#include "gamecore/games/platformer/analysis/incremental_reach.h"

#include "gamecore/games/platformer/analysis/pit_check.h"
#include "gamecore/map/identity.h"

namespace fuseyard::platformer {
namespace {

/// The moves that were played on one level of one map, whatever its tiles were.
struct LevelMoves final : Reach::Cache {
    LevelMoves(Map source, int index) : map(std::move(source)), level(index) {}

    Map map;
    int level;
    std::deque<MoveCache> byVisit;
};

bool differsOnlyInTiles(const Map& before, Map after, int level) {
    if (!hasIndex(after.levels, level))
        return false;
    const std::vector<Layer>& earlier = at(before.levels, level).layers;
    std::vector<Layer>& layers = at(after.levels, level).layers;
    for (std::size_t layer = 0; layer < std::min(earlier.size(), layers.size()); ++layer)
        layers[layer].tiles = earlier[layer].tiles;
    return before == after;
}

LevelMoves& movesIn(std::unique_ptr<Reach::Cache>& cache, const Map& map, int level) {
    const auto* known = dynamic_cast<const LevelMoves*>(cache.get());
    if (!known || known->level != level || !differsOnlyInTiles(known->map, map, level))
        cache = std::make_unique<LevelMoves>(map, level);
    return static_cast<LevelMoves&>(*cache);
}

/// A player who returns to a level finds the tiles that they broke still broken, so only the edited cells are set.
void applyEdits(const Content& before, const Content& after, World& world) {
    const int level = world.match.level;
    const std::vector<Layer>& layers = at(after.map.levels, level).layers;
    for (int layer = 0; layer < countOf(layers); ++layer) {
        const TileGrid& edited = at(layers, layer).tiles;
        TileGrid& tiles = at(at(world.tiles, level), layer);
        edited.forEachDifference(at(at(before.map.levels, level).layers, layer).tiles,
                                 [&](Cell cell) { tiles.set(cell, edited.at(cell)); });
    }
}

} // namespace

std::shared_ptr<const Reach> searchAfterTileEdit(const Content& checked, std::vector<LevelVisit> visits, const Map& map,
                                                 std::unique_ptr<Reach::Cache>& cache, const Progress& progress) {
    const int level = at(visits, 0).level();
    if (!differsOnlyInTiles(checked.source, map, level))
        return nullptr;
    const Result<ContentPtr> built = buildContent(map, checked.options);
    // Rules can make objects out of tiles, and the shapes of tiles can make layers and other tiles.
    if (!built || (*built)->placed != checked.placed || (*built)->collisions != checked.collisions ||
        namesOf(at((*built)->map.levels, level).layers) != namesOf(at(checked.map.levels, level).layers))
        return nullptr;
    const ContentPtr content = (*built)->firstLevel == level ? *built : withFirstLevel(**built, level);
    std::deque<MoveCache>& moves = movesIn(cache, map, level).byVisit;
    moves.resize(visits.size());
    std::vector<std::shared_ptr<const LevelVisit>> searched;
    for (LevelVisit& visit : visits) {
        applyEdits(checked, *content, visit.start);
        visit.search = std::make_shared<const ReachSearch>(content, visit.start, visit.options, progress,
                                                           &at(moves, countOf(searched)));
        searched.push_back(std::make_shared<const LevelVisit>(std::move(visit)));
    }
    const auto reach = std::make_shared<JumpReach>(*built, searched);
    markPits(*reach, progress);
    reach->putAwaySearches();
    return reach;
}

} // namespace fuseyard::platformer
