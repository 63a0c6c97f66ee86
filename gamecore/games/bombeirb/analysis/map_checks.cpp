#include "gamecore/games/bombeirb/analysis/map_checks.h"

#include "gamecore/analysis/problem_fixes.h"
#include "gamecore/analysis/spawn_checks.h"
#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/analysis/campaign_solver.h"
#include "gamecore/games/bombeirb/analysis/reach_checks.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/modes.h"

namespace fuseyard::bombeirb {
namespace {

/// Finds the problems that need no search: bad cells, misplaced objects, and missing doors, spawn points and
/// princesses.
class PlacementChecks {
public:
    explicit PlacementChecks(CheckedMap& checked)
        : m_checked(checked), m_validator(checked.validator()), m_map(checked.map()),
          m_seeksPrincess(modeOf(m_validator.content()).seeksPrincess()) {}

    void run(const Progress& progress) {
        for (int level = 0; level < countOf(m_map.levels); ++level) {
            checkCells(level, progress);
            for (const PlacedObject& placed : m_validator.objectsOn(level))
                checkObject(level, placed);
        }
        if (m_seeksPrincess)
            checkDoorsBack();
        checkSpawns();
        if (m_seeksPrincess && !m_hasPrincess)
            reportNoPrincess();
    }

    /// Call it after `run`.
    bool hasPrincess() const { return m_hasPrincess; }

private:
    /// The cells of a level that hold one value which the dialect does not define.
    struct UndefinedCells {
        Cell first;
        int count = 0;
    };

    void checkCells(int level, const Progress& progress) {
        const TileGrid& tiles = at(m_map.levels, level).layers.front().tiles;
        std::map<TileValue, UndefinedCells> undefined;
        tiles.forEachDifference(TileGrid(tiles.size()), [&](Cell cell) {
            progress.report(0, 1);
            const LevelCell where{level, cell};
            const CellType meaning = m_checked.cellTypeAt(where);
            m_hasPrincess |= meaning.kind == Kind::Princess;
            const bool isEmptyBonus = meaning.kind == Kind::Bonus && !isPickup(meaning.loot);
            if (meaning.kind == Kind::Unknown || meaning.kind == Kind::UnknownScenery || isEmptyBonus) {
                const auto entry = undefined.try_emplace(tiles.at(cell), UndefinedCells{cell}).first;
                ++entry->second.count;
            } else if (meaning.kind == Kind::Monster && m_seeksPrincess && m_checked.isBesideDoor(where)) {
                reportMonsterBesideDoor(where, m_checked.fixByMoving(phrase("Move it away"), where));
            } else if (meaning.kind == Kind::Door && m_seeksPrincess) {
                checkDoor(where, meaning.target);
            }
        });
        for (const auto& [value, cells] : undefined)
            reportUndefined(level, value, cells);
    }

    void reportUndefined(int level, TileValue value, const UndefinedCells& cells) {
        const Dialect& dialect = m_checked.dialect();
        const bool blocks = dialect.cellTypeOf(value, level).kind == Kind::UnknownScenery;
        const QString message =
            phrase("The value %1 means nothing in the dialect %2, and is played as %3. Cells with it: %4.", value,
                   dialect.name, blocks ? phrase("stone") : phrase("floor"), cells.count);
        m_checked.report(Problem::Warning, "undefined-cell", message, {level, cells.first},
                         clearTilesFix(level, 0, value));
    }

    void reportMonsterBesideDoor(LevelCell where, const Problem::Fix& fix) {
        m_checked.report(Problem::Warning, "monster-beside-door",
                         phrase("A monster stands beside a door, where players arrive."), where, fix);
    }

    void checkDoor(LevelCell where, int target) {
        if (hasIndex(m_map.levels, target))
            m_firstDoors.try_emplace({where.level, target}, where);
        else
            m_checked.report(Problem::Error, "door-to-nowhere",
                             phrase("This door leads to level %1, which the map does not have.", target + 1), where,
                             CheckedMap::fixByErasing(phrase("Remove it"), where));
    }

    void checkDoorsBack() {
        for (const auto& [levels, door] : m_firstDoors) {
            const auto [from, to] = levels;
            if (m_firstDoors.contains({to, from}))
                continue;
            const CellType doorBack{.kind = Kind::Door, .target = from, .open = true};
            m_checked.report(Problem::Warning, "no-door-back",
                             phrase("This door leads to level %1, which has no door back.", to + 1), door,
                             m_checked.fixByAdding(phrase("Make the door back"), {to, door.cell}, doorBack));
        }
    }

    void checkObject(int level, const PlacedObject& placed) {
        const LevelCell where{level, cellAt(placed.box().centre())};
        const Kind kind = m_checked.cellTypeAt(where).kind;
        const bool isTaken = kind == Kind::Stone || kind == Kind::Tree || kind == Kind::Box ||
                             kind == Kind::UnknownScenery || kind == Kind::Princess;
        if (!at(m_map.levels, level).size.contains(where.cell))
            m_checked.report(Problem::Error, "outside-level", phrase("%1 is outside the level.", placed.prefab.label),
                             where, fixObject(placed, where));
        else if (isTaken)
            m_checked.report(Problem::Error, "in-wall", phrase("%1 is on a cell that is taken.", placed.prefab.label),
                             where, fixObject(placed, where));
        else if (placed.entity.has<Monster>() && m_seeksPrincess && m_checked.isBesideDoor(where))
            reportMonsterBesideDoor(where, fixObject(placed, where));
    }

    /// Moves an object to the nearest free cell, or removes it if there is none.
    Problem::Fix fixObject(const PlacedObject& placed, LevelCell where) {
        const std::optional<LevelCell> target = m_checked.findFreeCell(where);
        if (!target)
            return removeObjectFix(where.level, placed.object);
        return moveObjectFix(phrase("Move it to the nearest free cell"), m_map, where.level, placed.object,
                             boxOf(target->cell).centre() - placed.box().centre());
    }

    void checkSpawns() {
        const LevelCell start = m_checked.start();
        if (m_validator.content().spawns.empty()) {
            const Box box = boxOf(start.cell);
            // A bare folder of levels has no start, and is played all the same.
            const QString message = m_seeksPrincess ? phrase("The campaign has no start, so play begins at cell %1,%2.",
                                                             start.cell.x, start.cell.y)
                                                    : phrase("This level has no spawn for its players.");
            const Problem::Fix fix =
                addObjectFix(phrase("Add one"), start.level, m_seeksPrincess ? "start" : "spawn", {box.x, box.y});
            m_validator.add(
                {m_seeksPrincess ? Problem::Warning : Problem::Error, "no-spawn", message, start.level, {}, fix});
        } else if (!m_seeksPrincess) {
            checkCapacity(m_validator, start.level, spawnsOn(m_validator.content(), start.level));
        }
    }

    void reportNoPrincess() {
        const int last = countOf(m_map.levels) - 1;
        const GridSize size = m_map.levels.back().size;
        const LevelCell corner{last, {size.width - 1, size.height - 1}};
        const Problem::Fix fix = m_checked.fixByAdding(phrase("Add her to the last level"), corner, {Kind::Princess});
        m_validator.add({Problem::Error, "no-princess", phrase("There is no princess to rescue."), last, {}, fix},
                        winningPowers);
    }

    CheckedMap& m_checked;
    Validator& m_validator;
    const Map& m_map;
    bool m_seeksPrincess;
    std::map<std::pair<int, int>, LevelCell>
        m_firstDoors; ///< By the level that a door is on, and the one that it leads to.
    bool m_hasPrincess = false;
};

} // namespace

void checkMap(Validator& validator, const Progress& progress) {
    CheckedMap checked(validator);
    PlacementChecks placement(checked);
    placement.run(progress);
    if (!isSearchable(validator.content()))
        validator.add({Problem::Warning, "undecided",
                       phrase("A map of over %1 cells is not searched for what is in reach.", mostCellsSearched)});
    else if (modeOf(validator.content()).seeksPrincess())
        checkCampaignReach(checked, placement.hasPrincess(), progress);
    else
        checkVersusReach(checked);
}

} // namespace fuseyard::bombeirb
