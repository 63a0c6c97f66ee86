#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/scene/canvas.h"

namespace fuseyard {

/// Shows what a fix would do, without changing the map: new tiles and objects as ghosts, removed ones crossed out, an
/// arrow for each object that moves, and the way that the fix opens.
class FixPreview {
public:
    /// A cell that the fix changes.
    struct CellChange {
        int layer = 0;
        Cell cell;
        bool isRemoved = false;
    };
    /// An object that the fix adds, removes or changes.
    struct ObjectChange {
        std::optional<Object> before;
        std::optional<Object> after;
    };
    /// All that the fix does to one level.
    struct Changes {
        std::vector<CellChange> cells;
        std::vector<ObjectChange> objects;
    };

    /// `map` must be the one that was checked, and `level` is that of the problem.
    FixPreview(const Map& map, std::vector<Prefab> prefabs, const Problem::Fix& fix, int level);

    /// Returns null if the fix leaves the level alone.
    const Changes* changesOn(int level) const;
    /// The level of the problem, unless the fix changes only other levels.
    int mainLevel() const;
    /// Returns the area that holds the changes on a level, in units. It is null if there are none.
    QRectF boundsOn(int level) const;
    /// The painter is in units.
    void draw(QPainter& painter, SpriteCache& sprites, int level, const QRectF& exposed) const;

private:
    QRectF areaOf(const Object& object) const;
    void drawGhosts(QPainter& painter, SpriteCache& sprites, int level, const QRectF& exposed) const;
    void drawOutlines(QPainter& painter, const Changes& changes, const QRectF& exposed) const;

    Map m_fixed;
    std::vector<Prefab> m_prefabs;
    std::map<int, Changes> m_changes; ///< By level.
    int m_level;
    std::vector<Vec> m_way;
};

} // namespace fuseyard
