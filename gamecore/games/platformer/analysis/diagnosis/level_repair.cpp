#include "gamecore/games/platformer/analysis/diagnosis/level_repair.h"

#include "gamecore/analysis/problem_fixes.h"
#include "gamecore/games/platformer/analysis/diagnosis/tile_edits.h"
#include "gamecore/games/platformer/analysis/level_tour.h"
#include "gamecore/nav/grid_search.h"

namespace fuseyard::platformer {
namespace {

/// The cell behind a wall may be in the air.
bool isPassed(const Frontier& frontier, const JumpGraph& graph) {
    return frontier.walls.empty() ? graph.hasStood(frontier.to, JumpGraph::anyCharacter)
                                  : bool(graph.witnessOf(frontier.to));
}

/// Finds the repairs for one object.
class LevelRepair {
public:
    LevelRepair(const RepairRequest& request, const Progress& progress)
        : m_request(request), m_progress(progress), m_original(search({}, request.place)) {}

    std::vector<Problem::Fix> run() {
        if (!m_original.search)
            return {};
        mendTiles(true);
        mendTiles(false);
        moveTarget();
        mendBlocks();
        std::ranges::stable_sort(m_fixes, {}, &std::pair<int, Problem::Fix>::first);
        std::vector<Problem::Fix> fixes;
        for (auto& [size, fix] : m_fixes)
            if (std::ranges::count(fixes, fix.label, &Problem::Fix::label) == 0)
                fixes.push_back(std::move(fix));
        return fixes;
    }

private:
    /// The search of an edited map.
    struct Trial {
        std::shared_ptr<const ReachSearch> search;
        JumpGraph::Witness witness; ///< It is false unless the object was reached.
    };

    /// `place` is where the object is after the edit.
    Trial search(const std::function<void(Map&)>& edit, const Box& place) {
        ++m_trials;
        Map map = m_request.map;
        if (edit)
            edit(map);
        const Result<ContentPtr> content = buildContent(map, m_request.options);
        if (!content)
            return {};
        Trial trial{searchLevelAlone(withFirstLevel(**content, m_request.level), m_progress.step(m_trials, mostTrials)),
                    {}};
        const std::vector<Entity>& interactables = trial.search->level().interactables();
        for (int index = 0; index < countOf(interactables) && !trial.witness; ++index)
            if (const Box box = at(interactables, index).body().box();
                grown(place, 1_u).within(box) == box && box.width + 2_u >= place.width)
                trial.witness = trial.search->graph().witnessOf(index, JumpGraph::anyCharacter);
        return trial;
    }

    void keep(int size, Problem::Fix fix, const Trial& trial) {
        for (const MoveSimulator::Frame& frame : trial.search->graph().pathOf(trial.witness).frames)
            fix.way.push_back({frame.box.centre().x, frame.box.bottom()});
        m_fixes.emplace_back(size, std::move(fix));
    }

    bool tryFix(int size, const Problem::Fix& fix, const Box& place) {
        const Trial trial = search(fix.apply, place);
        if (trial.witness)
            keep(size, fix, trial);
        return bool(trial.witness);
    }

    /// Gets past one frontier after another, with the first of its edits that works.
    void mendTiles(bool prefersLedges) {
        constexpr int mostObstacles = 8;
        const int lastTrial = m_trials + mostTrials * 2 / 5;
        TileEdit all;
        Trial current = m_original;
        for (int obstacle = 0; obstacle < mostObstacles && !current.witness; ++obstacle) {
            const auto hasStood = [&](Cell cell) {
                return current.search->graph().hasStood(cell, JumpGraph::anyCharacter);
            };
            const std::optional<Frontier> frontier = findFrontier(*current.search, m_request.place, hasStood);
            if (!frontier)
                return;
            std::vector<TileEdit> edits =
                prefersLedges ? ledgesFor(*frontier, current.search->level()) : std::vector<TileEdit>();
            std::ranges::move(removalsFor(*frontier, current.search->level()), std::back_inserter(edits));
            const auto works = [&](const TileEdit& edit) {
                if (m_trials >= lastTrial)
                    return false;
                const Trial trial = search(fixOf(all + edit, m_request.level).apply, m_request.place);
                const bool getsOn = trial.search && (trial.witness || isPassed(*frontier, trial.search->graph()));
                if (getsOn)
                    current = trial;
                return getsOn;
            };
            const auto found = std::ranges::find_if(edits, works);
            if (found == edits.end())
                return;
            all = all + *found;
        }
        if (!current.witness || all.size() == 0)
            return;
        dropUnusedLedges(all, current);
        keep(all.size(), fixOf(all, m_request.level), current);
    }

    /// The search lands on single tiles only by chance, so it may have needed many more than its route uses.
    void dropUnusedLedges(TileEdit& edit, Trial& trial) {
        const JumpGraph::Path path = trial.search->graph().pathOf(trial.witness);
        const auto isUnused = [&](const TileEdit::Change& change) {
            const auto standsOnIt = [ledge = boxOf(change.cell)](const MoveSimulator::Frame& frame) {
                return frame.box.bottom() == ledge.y && frame.box.moved({0_u, 1_u}).overlaps(ledge);
            };
            return change.value != 0 && std::ranges::none_of(path.frames, standsOnIt);
        };
        TileEdit smaller = edit;
        smaller.ledges -= static_cast<int>(std::erase_if(smaller.changes, isUnused));
        if (smaller.size() == edit.size() || smaller.size() == 0)
            return;
        if (Trial again = search(fixOf(smaller, m_request.level).apply, m_request.place); again.witness) {
            edit = std::move(smaller);
            trial = std::move(again);
        }
    }

    void moveTarget() {
        constexpr int mostTiles = 4;
        const Terrain& terrain = m_original.search->upperBound().surfaces().initialTerrain();
        for (int tiles = 1; tiles <= mostTiles; ++tiles) {
            const Vec offset{0_u, tileLength * tiles};
            const Box place = m_request.place.moved(offset);
            const QString label =
                tiles == 1 ? phrase("Move it one tile lower") : phrase("Move it %1 tiles lower", tiles);
            if (terrain.blocks(place) ||
                tryFix(tiles, moveObjectFix(label, m_request.map, m_request.level, m_request.object, offset), place))
                return;
        }
    }

    void mendBlocks() {
        const JumpGraph& graph = m_original.search->graph();
        const SurfaceGrid& surfaces = m_original.search->upperBound().surfaces();
        for (const auto& [opener, box] : m_request.openers) {
            // It goes a few steps in from the edge of what is in reach.
            const auto isRoomy = [&](Cell cell) {
                const auto isGround = [&](int side) {
                    const Cell other = cell + Cell{side, 0};
                    return m_original.search->level().size().contains(other) &&
                           graph.hasStood(other, JumpGraph::anyCharacter) && surfaces.at(other).hasFloor;
                };
                return isGround(-1) && isGround(0) && isGround(1);
            };
            const std::optional<Cell> cell = nearestCell(m_original.search->level().size(), feetCell(box), isRoomy);
            if (!cell)
                continue;
            const Vec offset{boxOf(*cell).centre().x - box.centre().x, boxOf(*cell).bottom() - box.bottom()};
            const QString label = phrase("Move the %1 into reach", labelOf(opener));
            tryFix(1, moveObjectFix(label, m_request.map, m_request.level, opener, offset), m_request.place);
        }
        if (m_request.blocks.empty())
            return;
        const auto removeAll = [level = m_request.level, blocks = m_request.blocks](Map& map) {
            for (const auto& [block, box] : blocks)
                removeObjectFix(level, block).apply(map);
        };
        const int count = countOf(m_request.blocks);
        const QString label = count == 1 ? phrase("Remove the %1", labelOf(m_request.blocks.front().first))
                                         : phrase("Remove the %1 objects in the way", count);
        tryFix(count + 1, {label, removeAll}, m_request.place);
    }

    QString labelOf(const Object& object) const {
        const Prefab* prefab = findNamed(m_original.search->level().content().prefabs, object.prefab);
        return prefab ? prefab->label.toLower() : object.prefab;
    }

    static constexpr int mostTrials = 120;

    const RepairRequest& m_request;
    const Progress& m_progress;
    int m_trials = 0;
    Trial m_original;
    std::vector<std::pair<int, Problem::Fix>> m_fixes; ///< Each has its size.
};

} // namespace

std::vector<Problem::Fix> findRepairs(const RepairRequest& request, const Progress& progress) {
    return LevelRepair(request, progress).run();
}

} // namespace fuseyard::platformer
