#pragma once

#include "gamecore/analysis/validator.h"
#include "gamecore/games/bombeirb/analysis/level_grid.h"

namespace fuseyard::bombeirb {

/// A Bombeirb map that is being validated. It gives the checks its cells and its first world, and builds their quick
/// fixes.
class CheckedMap {
public:
    using CellFilter = std::function<bool(LevelCell)>;

    explicit CheckedMap(Validator& validator);

    Validator& validator() { return m_validator; }
    const Map& map() const { return m_validator.map(); }
    const Dialect& dialect() const { return m_dialect; }
    /// The content with its monsters, which may change where a player starts and arrives.
    const Content& played() const { return m_played; }
    /// The world in which a solo player begins.
    const World& world() const { return m_world; }
    LevelCell start() const { return m_start; }

    /// What the map's author drew in a cell.
    CellType cellTypeAt(LevelCell where) const;
    bool isBesideDoor(LevelCell where) const;

    /// Reports a problem at a cell, with what is in the way. It is withdrawn if the map's scripts have any power
    /// of `undoneBy`.
    void report(Problem::Severity severity, const char* code, const QString& message, LevelCell where,
                const Problem::Fix& fix = {}, script::Powers undoneBy = {}, std::vector<Blocker> blockers = {});

    /// Returns the nearest free floor cell that is not beside a door and passes the filter. To keep a map with very
    /// many problems quick to check, it returns nothing after some number of calls.
    std::optional<LevelCell> findFreeCell(LevelCell around, const CellFilter& filter = {});
    /// A fix that draws something on the nearest free cell. It is empty if there is no such cell.
    Problem::Fix fixByAdding(const QString& label, LevelCell around, const CellType& meaning);
    /// A fix that moves what a cell holds to the nearest free cell. It is empty if there is no such cell.
    Problem::Fix fixByMoving(const QString& label, LevelCell from, const CellFilter& filter = {});
    static Problem::Fix fixByErasing(const QString& label, LevelCell where);

private:
    TileValue valueAt(LevelCell where) const;

    Validator& m_validator;
    Dialect m_dialect;
    Content m_played;
    World m_world;
    LevelCell m_start;
    int m_searches = 0;
};

} // namespace fuseyard::bombeirb
