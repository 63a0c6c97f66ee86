#pragma once

#include "gamecore/analysis/script_effects.h"
#include "gamecore/games/platformer/analysis/course.h"

namespace fuseyard::platformer {

/// A level as a grid for the middle of a pair of feet: where it can never be, and where a flight can begin.
/// What can break or open stops nobody but bears everybody, and a moving platform is wherever it ever is.
class Surfaces {
public:
    static constexpr float none = std::numeric_limits<float>::max();

    /// The two heights are the least y of the feet, or `none`.
    struct Spot {
        bool solid = false;
        bool floor = false;   ///< There is fixed ground in it or under it.
        bool springy = false; ///< It has springs in `springsAt`.
        float standing = none;
        float onSpikes = none;
    };

    /// `course` must outlive it.
    Surfaces(const Course& course, const ScriptEffects& scripts);
    Q_DISABLE_COPY_MOVE(Surfaces)
    ~Surfaces() = default;

    GridSize size() const { return m_size; }
    /// The size of the largest hero.
    Vec body() const { return m_body; }
    const Spot& at(Cell cell) const {
        Q_ASSERT(m_size.contains(cell));
        return m_spots[m_size.indexOf(cell)];
    }
    bool isOpen(Cell cell) const { return m_size.contains(cell) && !at(cell).solid; }
    std::span<const Entity* const> springsAt(Cell cell) const;

    /// With everything in it that is there at the start.
    const Terrain& intact() const { return m_intact; }
    /// With only what can never break, open or move.
    const Terrain& lasting() const { return m_lasting; }

    /// Visits the cells that a hero's feet may be in while its body overlaps `box`.
    template <class Visit>
    void forEachCellTouching(const Box& box, Visit visit) const {
        const int lowest = cellIndex(box.bottom() + m_body.y);
        const Box beside{box.x - m_body.x / 2, box.y, box.width + m_body.x, box.height};
        forEachCell(beside.within(boxOf(m_size)), [&](Cell cell) {
            for (; cell.y <= lowest && isOpen(cell); ++cell.y)
                visit(cell);
        });
    }

private:
    Spot& edit(Cell cell) { return m_spots[m_size.indexOf(cell)]; }
    void addWall(const Box& block);
    void addTakeOffs(const Terrain& terrain);
    void addDeck(const Box& top, bool fixed);

    GridSize m_size;
    Vec m_body;
    std::vector<Collision> m_lastingKinds;
    Terrain m_intact;
    Terrain m_lasting;
    std::vector<Spot> m_spots;
    std::unordered_map<std::size_t, std::vector<const Entity*>> m_springs;
};

inline float toFloat(Fixed length) {
    return static_cast<float>(length.toDouble());
}

} // namespace fuseyard::platformer
