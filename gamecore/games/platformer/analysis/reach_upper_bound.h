#pragma once

#include "gamecore/games/platformer/analysis/flood.h"

namespace fuseyard::platformer {

/// Proves where a hero who plays alone cannot get to.
///
/// Cut any real play into flights, each of which begins when the hero stands, appears, or is thrown by something. Each
/// beginning is either a start, or happens in a cell that an earlier flight has reached. So a `Flood` that adds every
/// such beginning as soon as it covers the cell, until nothing is left to add, covers the whole play.
///
/// | What moves the hero                    | How the flood allows for it                                          |
/// |----------------------------------------|----------------------------------------------------------------------|
/// | Running, jumping, falling and specials | The `FlightEnvelope`                                                 |
/// | Double jumps, and a floor's speed      | The `FlightEnvelope`                                                 |
/// | Slopes, ledges, blocks and platforms   | A jump from every surface of the `SurfaceGrid`                       |
/// | Ladders and water                      | A jump from each of their cells                                      |
/// | Springs, spikes and hazards            | A flight from wherever the hero can touch one                        |
/// | The hit of a walker or a hopper        | A flight from all around a second flood, of where enemies can be     |
/// | Respawning                             | A start at every spawn point, and at each checkpoint it can touch    |
/// | Teleporters and doors                  | A start at the exit of each one that it can touch                    |
/// | Wall jumps, crates and other enemies   | Flights without a limit, which walls still stop                      |
/// | A script that can throw or lift it     | Flights without a limit, which walls still stop                      |
/// | A script that can get it past a wall   | Every cell is covered                                                |
/// | Anything not declared in mechanics.cpp | Every cell is covered                                                |
class ReachUpperBound {
public:
    /// `level` must outlive it, and it must outlive its floods.
    explicit ReachUpperBound(const SearchLevel& level);

    const SearchLevel& level() const { return m_level; }
    const BoundFeatures& features() const { return m_features; }
    /// Whether its floods cover every cell, because something may put a hero anywhere.
    bool provesNothing() const { return m_provesNothing; }
    const SurfaceGrid& surfaces() const { return m_surfaces; }
    const ScriptEffects& scripts() const { return m_scripts; }
    /// Returns the names of the level's mechanics that the bound knows nothing about.
    const QStringList& undeclaredMechanics() const { return m_features.undeclared; }

    /// Floods the level from `starts` and from wherever heroes arrive. `special` is null for a hero who does not use
    /// one. `stood` are cells in which such a hero is known to stand. They only make it quicker.
    Flood flood(std::span<const Box> starts, const Special* special, std::span<const Cell> stood = {}) const;
    /// Returns false if a hero may die anywhere, which is a way out of every pit.
    bool canProvePits() const;
    /// Floods the level from `place` alone, to prove that it is a pit. Returns nothing if the hero may die there, or
    /// may get to another level or to a cell for which `isWayOut` is true.
    std::optional<Flood> floodPit(const Box& place, const Special* special,
                                  const std::function<bool(Cell)>& isWayOut) const;

    /// Whether the hero may touch an interactable, which a script may have moved.
    bool mayTouch(const Flood& flood, const Entity& interactable) const;

private:
    class HeroFlood;

    /// An enemy on even ground stays there until the hero hits it. While no attack of the hero reaches above `floorY`,
    /// neither can touch the other, so the enemy does not count.
    struct Patrol {
        Box home;
        float floorY = SurfaceGrid::none; ///< It is `none` for an enemy that counts from the start.
    };

    void addPatrol(const BoundFeatures::Attacker& attacker);
    /// Whether nothing in `area` could raise, lower or drop an enemy that walks there.
    bool isEvenGround(const Box& area) const;
    /// Returns the box of a hero of that height who stands at the bottom centre of `place`, moved inside the level.
    Box heroBoxAt(const Box& place, Fixed height) const;
    void addArrival(Flood& flood, const BoundFeatures::Passage& passage) const;

    const SearchLevel& m_level;
    ScriptEffects m_scripts;
    BoundFeatures m_features;
    SurfaceGrid m_surfaces;
    std::vector<Patrol> m_patrols;
    Vec m_enemySize;    ///< The size of the largest enemy.
    Fixed m_enemySpeed; ///< The greatest speed of any enemy, whether it walks or is knocked back.
    Fixed m_enemyHopSpeed;
    bool m_blocksMayAppear = false;
    bool m_provesNothing = false;
};

} // namespace fuseyard::platformer
