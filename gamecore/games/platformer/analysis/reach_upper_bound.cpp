#include "gamecore/games/platformer/analysis/reach_upper_bound.h"

#include "gamecore/games/platformer/rules/combat.h"

namespace fuseyard::platformer {

/// Builds the flood of one hero. Whatever the hero can touch may add flights, so it repeats until nothing does.
class ReachUpperBound::HeroFlood {
public:
    HeroFlood(const ReachUpperBound& bound, const Special* special)
        : m_bound(bound), m_surfaces(bound.m_surfaces), m_settings(bound.m_level.settings()),
          m_hero(m_surfaces, FlightEnvelope(m_settings, heroAbilities(special))),
          m_untakenPassages(bound.m_features.passages), m_undisturbedPatrols(bound.m_patrols),
          m_spikeGains(m_hero.envelope().hitGains(upwardHitLift(m_settings))),
          m_enemyHitGains(m_hero.envelope().hitGains(sideHitLift(m_settings))),
          m_attackHeight(toFloat(m_surfaces.heroSize().y + (special ? special->lift : 0_u))) {
        if (bound.m_provesNothing)
            m_hero.coverEverything();
    }

    Flood& flood() { return m_hero; }
    bool mayDie() const { return m_mayDie; }

    /// Returns false as soon as `onNewCell` does.
    bool run(const std::function<bool(Cell)>& onNewCell) {
        const auto visit = [&](Cell cell) {
            addTakeOffs(cell);
            return onNewCell(cell);
        };
        while (m_hero.spread(visit)) {
            if (takePassages())
                continue;
            if (!disturbEnemies())
                return true;
        }
        return false;
    }

private:
    FlightAbilities heroAbilities(const Special* special) const {
        const Powers lifting = Power::Pushes | Power::Hurts | Power::AddsBlocks | Power::ChangesMovers;
        return {.sideSpeed = std::max({m_settings.runSpeed, m_settings.walkSpeed, m_settings.knockBack}),
                .jumpSpeed = m_settings.jumpSpeed,
                .special = special,
                .unlimited = m_bound.m_scripts.can(lifting)};
    }

    /// Adds the flights other than a jump that can begin in the cell.
    void addTakeOffs(Cell cell) {
        for (const BoundFeatures::Launcher& launcher : m_surfaces.launchersAt(cell))
            m_hero.addTakeOff(cell, toFloat(launcher.box.y), m_hero.envelope().springGains(launcher.speed));
        addHit(cell, m_surfaces.at(cell).hurtY, m_spikeGains);
        if (!m_enemyHitY.empty())
            addHit(cell, m_enemyHitY[m_surfaces.size().indexOf(cell)], m_enemyHitGains);
    }

    void addHit(Cell cell, float y, const PerLine& gains) {
        if (y == SurfaceGrid::none)
            return;
        m_mayDie = true;
        m_hero.addTakeOff(cell, y, gains);
    }

    /// Adds a start at the exit of each passage that the hero can now touch. Returns whether there was one.
    bool takePassages() {
        std::vector<BoundFeatures::Passage> untaken;
        for (const BoundFeatures::Passage& passage : m_untakenPassages) {
            if (!m_hero.mayTouch(passage.entrance))
                untaken.push_back(passage);
            else if (passage.respawns)
                m_bound.addRespawn(m_hero, passage.exit);
            else
                m_hero.addStart(m_bound.heroBoxAt(passage.exit));
        }
        const bool tookOne = untaken.size() < m_untakenPassages.size();
        m_untakenPassages = std::move(untaken);
        return tookOne;
    }

    /// An enemy that the hero can hit may be knocked out of its patrol, and then walks, falls and rides on from there.
    /// This floods the level from each enemy for which that has become possible, and returns whether there was one.
    bool disturbEnemies() {
        const float highestAttackY = m_hero.highestY() - m_attackHeight;
        const auto isOutOfReach = [&](const Patrol& patrol) { return highestAttackY >= patrol.floorY; };
        const auto disturbed = std::ranges::stable_partition(m_undisturbedPatrols, isOutOfReach);
        if (disturbed.empty())
            return false;
        if (!m_enemies) {
            const FlightEnvelope envelope(m_settings, {.sideSpeed = m_bound.m_enemySpeed});
            m_enemies = std::make_unique<Flood>(m_surfaces, envelope);
            m_enemyHitY.resize(m_surfaces.size().area(), SurfaceGrid::none);
        }
        for (const Patrol& patrol : disturbed)
            m_enemies->addStart(patrol.home);
        m_undisturbedPatrols.erase(disturbed.begin(), disturbed.end());
        m_enemies->spread([this](Cell cell) {
            addEnemyAt(cell);
            return true;
        });
        if (m_enemies->coversEverything())
            m_hero.coverEverything();
        return true;
    }

    /// Notes where an enemy whose feet are in that cell can hit the hero.
    void addEnemyAt(Cell enemyFeet) {
        const Vec size = m_bound.m_enemySize;
        const Box feet = boxOf(enemyFeet);
        const Box body{feet.x - size.x / 2, feet.y - size.y, feet.width + size.x, feet.height + size.y};
        m_surfaces.forEachCellTouching(body, [&](Cell cell) {
            const float y = toFloat(std::max(body.y, boxOf(cell).y));
            float& least = m_enemyHitY[m_surfaces.size().indexOf(cell)];
            least = std::min(least, y);
            // Cells that the hero reaches later get this flight from `addTakeOffs`.
            if (m_hero.covers(cell))
                addHit(cell, y, m_enemyHitGains);
        });
    }

    const ReachUpperBound& m_bound;
    const SurfaceGrid& m_surfaces;
    const PlatformerSettings& m_settings;
    Flood m_hero;
    std::unique_ptr<Flood> m_enemies; ///< It is null until an enemy is disturbed.
    std::vector<BoundFeatures::Passage> m_untakenPassages;
    std::vector<Patrol> m_undisturbedPatrols;
    std::vector<float> m_enemyHitY; ///< For each cell, the least y of the hero's feet while an enemy hits it there.
    PerLine m_spikeGains;
    PerLine m_enemyHitGains;
    float m_attackHeight; ///< How far above its feet the hero can knock an enemy sideways.
    bool m_mayDie = false;
};

ReachUpperBound::ReachUpperBound(const SearchLevel& level)
    : m_level(level), m_scripts(level.content()), m_features(boundFeaturesOf(level, m_scripts)),
      m_surfaces(level, m_features), m_enemySpeed(enemyKnockBack(level.settings())) {
    for (const BoundFeatures::Attacker& attacker : m_features.attackers)
        addPatrol(attacker);

    // A script that sets velocities can also move blocks anywhere, and checkpoints and teleporters into walls.
    const bool pushes = m_scripts.can(Power::Pushes);
    m_blocksMayAppear = m_scripts.can(Power::AddsBlocks) || (pushes && !level.blocks().empty());
    const bool passesWalls =
        m_scripts.can(Power::Teleports | Power::SetsTiles) || (pushes && !m_features.passages.empty());
    m_provesNothing = passesWalls || !m_features.undeclared.isEmpty();
}

void ReachUpperBound::addPatrol(const BoundFeatures::Attacker& attacker) {
    const Box home = m_surfaces.initialTerrain().nearestFree(attacker.box);
    // The grid blocks only what blocks a hero, and the envelope allows for a body that overhangs a ledge by one tile.
    Q_ASSERT(home.width >= m_surfaces.heroSize().x && home.width <= tileLength);
    m_enemySize.x = std::max(m_enemySize.x, home.width);
    m_enemySize.y = std::max(m_enemySize.y, home.height);
    m_enemySpeed = std::max(m_enemySpeed, attacker.speed);

    const Vec fall{0_u, m_surfaces.permanentTerrain().sweepY(home, boxOf(m_surfaces.size()).height)};
    const Box landed = home.moved(fall);
    const Box range{landed.x - attacker.patrol, landed.y, landed.width + attacker.patrol * 2, landed.height};
    const bool staysOnItsFloor = isEvenGround(grown(home.swept(fall), 1_u)) && isEvenGround(grown(range, tileLength));
    m_patrols.push_back({home, staysOnItsFloor ? toFloat(landed.bottom()) : SurfaceGrid::none});
}

bool ReachUpperBound::isEvenGround(const Box& area) const {
    const auto overlapsArea = [&](const Box& box) { return box.overlaps(area); };
    if (std::ranges::any_of(m_level.blocks(), overlapsArea) ||
        std::ranges::any_of(m_level.platforms(), overlapsArea, &SearchLevel::Platform::sweep))
        return false;
    bool even = true;
    forEachCell(area.within(boxOf(m_surfaces.size())), [&](Cell cell) {
        const TileMechanic& tile = m_surfaces.mechanicOf(m_surfaces.initialTerrain().at(cell));
        if (tile.isSlope || tile.breaks)
            even = false;
    });
    return even;
}

Box ReachUpperBound::heroBoxAt(const Box& place) const {
    const Vec size = m_surfaces.heroSize();
    const Terrain emptyLevel(m_surfaces.size(), {}, {});
    return emptyLevel.nearestFree({place.centre().x - size.x / 2, place.bottom() - size.y, size.x, size.y});
}

/// The rules move a hero who respawns inside something solid to the nearest free place, which may be beyond a wall.
/// That place can only come nearer as things break or open. So its distance in the initial terrain is a radius within
/// which every place that is ever free counts as a start.
void ReachUpperBound::addRespawn(Flood& flood, const Box& place) const {
    // These are the step and the range of `Terrain::nearestFree`.
    constexpr Fixed step = 4_u;
    constexpr Fixed maxRadius = step * 48;
    const Box wanted = heroBoxAt(place);
    const Box nearest = m_surfaces.initialTerrain().nearestFree(wanted);
    const bool mayFindNoPlace = m_blocksMayAppear || m_surfaces.initialTerrain().blocks(nearest);
    flood.addStart(mayFindNoPlace ? wanted : nearest);
    const Fixed radius = mayFindNoPlace ? maxRadius : (nearest.x - wanted.x).abs() + (nearest.y - wanted.y).abs();
    for (Fixed dy = -radius; dy <= radius; dy += step) {
        for (Fixed dx = dy.abs() - radius; dx <= radius - dy.abs(); dx += step) {
            const Box box = wanted.moved({dx, dy});
            if (!m_surfaces.permanentTerrain().blocks(box))
                flood.addStart(box);
        }
    }
}

Flood ReachUpperBound::flood(std::span<const Box> starts, const Special* special) const {
    HeroFlood hero(*this, special);
    for (const Box& start : starts)
        hero.flood().addStart(start);
    for (const Box& place : m_features.respawnPoints)
        addRespawn(hero.flood(), place);
    hero.run([](Cell) { return true; });
    return std::move(hero.flood());
}

std::optional<Flood> ReachUpperBound::floodPit(const Box& place, const Special* special,
                                               const std::function<bool(Cell)>& isWayOut) const {
    const bool scriptsMayKill = m_scripts.can(Power::Hurts | Power::ChangesMovers);
    if (scriptsMayKill)
        return std::nullopt;
    HeroFlood hero(*this, special);
    hero.flood().addStart(place);
    const bool staysInside = hero.run([&](Cell cell) { return !hero.mayDie() && !isWayOut(cell); });
    if (!staysInside || hero.mayDie() || hero.flood().coversEverything())
        return std::nullopt;
    return std::move(hero.flood());
}

bool ReachUpperBound::mayTouch(const Flood& flood, const Entity& interactable) const {
    // A script that pushes things also lets the hero fly everywhere that they can go. Only a thing that starts inside a
    // wall can come from outside the flood.
    const Box box = interactable.body().box();
    return flood.mayTouch(box) || (m_scripts.can(Power::Pushes) && m_surfaces.permanentTerrain().blocks(box));
}

} // namespace fuseyard::platformer
