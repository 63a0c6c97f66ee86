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
        const BoundFeatures& features = m_bound.m_features;
        const Fixed airJumpSpeed = std::max(m_settings.jumpSpeed.scaled(m_settings.airJumpPercent, 100), 1_u);
        return {.sideSpeed =
                    std::max({m_settings.runSpeed, m_settings.walkSpeed, m_settings.knockBack, features.mediumSpeed}),
                .keptSpeed = features.floorSpeed.x + features.beltSpeed,
                .jumpSpeed = std::max(m_settings.jumpSpeed + features.floorSpeed.y, features.mediumSpeed),
                .airJumpSpeed = features.jumpsInTheAir ? airJumpSpeed : 0_u,
                .special = special,
                .unlimited = features.fliesFreely || m_bound.m_scripts.can(lifting)};
    }

    /// Adds the flights other than a jump that can begin in the cell.
    void addTakeOffs(Cell cell) {
        for (const BoundFeatures::Launcher& launcher : m_surfaces.launchersAt(cell))
            m_hero.addTakeOff(cell, toFloat(launcher.box.y), m_hero.envelope().springGains(launcher.speed));
        addHit(cell, m_surfaces.at(cell).hurtY, m_spikeGains);
        addHit(cell, m_surfaces.at(cell).knockY, m_enemyHitGains);
        m_mayDie |= m_surfaces.at(cell).mayKill;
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
            else
                m_bound.addArrival(m_hero, passage);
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
            const FlightEnvelope envelope(m_settings,
                                          {.sideSpeed = m_bound.m_enemySpeed, .jumpSpeed = m_bound.m_enemyHopSpeed});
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
    m_blocksMayAppear =
        m_features.blocksMove || m_scripts.can(Power::AddsBlocks) || (pushes && !m_features.blocks.empty());
    const bool hasDoorsIn = std::ranges::any_of(m_features.arrivals, &BoundFeatures::Passage::mayDuck);
    const bool passesWalls =
        m_scripts.can(Power::Teleports | Power::SetsTiles) || (pushes && (!m_features.passages.empty() || hasDoorsIn));
    m_provesNothing = passesWalls || m_features.passesWalls || !m_features.undeclared.isEmpty();
}

void ReachUpperBound::addPatrol(const BoundFeatures::Attacker& attacker) {
    const Box home = m_surfaces.initialTerrain().nearestFree(attacker.box);
    // A block that is passable at first does not move an enemy aside, so it may also begin nearer to its place.
    const Box nearer =
        home == attacker.box ? home : m_level.terrainOf(*m_level.initialState()).nearestFree(attacker.box);
    if (nearer != home)
        m_patrols.push_back({nearer});
    // The grid blocks only what blocks a hero, and the envelope allows for a body that overhangs a ledge by one tile.
    Q_ASSERT(home.width >= m_surfaces.heroSize().x && home.width <= tileLength);
    m_enemySize.x = std::max(m_enemySize.x, home.width);
    m_enemySize.y = std::max(m_enemySize.y, home.height);
    m_enemySpeed = std::max(m_enemySpeed, attacker.speed);
    m_enemyHopSpeed = std::max(m_enemyHopSpeed, attacker.hopSpeed);

    const Vec fall{0_u, m_surfaces.permanentTerrain().sweepY(home, boxOf(m_surfaces.size()).height)};
    const Box landed = home.moved(fall);
    const Box range{landed.x - attacker.patrol, landed.y, landed.width + attacker.patrol * 2, landed.height};
    const bool staysOnItsFloor = attacker.hopSpeed == 0_u && isEvenGround(grown(home.swept(fall), 1_u)) &&
                                 isEvenGround(grown(range, tileLength));
    m_patrols.push_back({home, staysOnItsFloor ? toFloat(landed.bottom()) : SurfaceGrid::none});
}

bool ReachUpperBound::isEvenGround(const Box& area) const {
    const auto overlapsArea = [&](const Box& box) { return box.overlaps(area); };
    if (std::ranges::any_of(m_features.blocks, overlapsArea) ||
        std::ranges::any_of(m_level.platforms(), overlapsArea, &SearchLevel::Traveller::sweep))
        return false;
    bool even = true;
    forEachCell(area.within(boxOf(m_surfaces.size())), [&](Cell cell) {
        const TileMechanic& tile = m_surfaces.mechanicOf(m_surfaces.initialTerrain().at(cell));
        if (tile.isSlope || tile.breaks)
            even = false;
    });
    return even;
}

Box ReachUpperBound::heroBoxAt(const Box& place, Fixed height) const {
    const Fixed width = m_surfaces.heroSize().x;
    const Terrain emptyLevel(m_level.size(), {}, {});
    return emptyLevel.nearestFree({place.centre().x - width / 2, place.bottom() - height, width, height});
}

/// The rules move a hero who appears inside something solid to the nearest free place, which may be beyond a wall.
/// That place can only come nearer as things break or open, or if the hero ducks. So its distance for a standing hero,
/// with every block solid, is a radius within which every place that is ever free counts as a start.
void ReachUpperBound::addArrival(Flood& flood, const BoundFeatures::Passage& passage) const {
    // These are the step and the range of `Terrain::nearestFree`.
    constexpr Fixed step = 4_u;
    constexpr Fixed maxRadius = step * 48;
    const Box standing = heroBoxAt(passage.exit, m_surfaces.heroSize().y);
    const Box nearest = m_surfaces.initialTerrain().nearestFree(standing);
    const bool mayFindNoPlace = m_blocksMayAppear || m_surfaces.initialTerrain().blocks(nearest);
    flood.addStart(mayFindNoPlace ? standing : nearest);
    const auto addStartsAround = [&](const Box& wanted) {
        const Fixed distance = (nearest.x - wanted.x).abs() + (nearest.bottom() - wanted.bottom()).abs();
        const Fixed radius = mayFindNoPlace ? maxRadius : step * ((distance.raw() + step.raw() - 1) / step.raw());
        for (Fixed dy = -radius; dy <= radius; dy += step) {
            for (Fixed dx = dy.abs() - radius; dx <= radius - dy.abs(); dx += step) {
                const Box box = wanted.moved({dx, dy});
                if (!m_surfaces.permanentTerrain().blocks(box) && box.bottom() <= boxOf(m_level.size()).height)
                    flood.addStart(box);
            }
        }
    };
    addStartsAround(standing);
    for (const Archetype& archetype : *m_level.content().catalogue)
        if (const auto* hero = passage.mayDuck ? archetype.entity.tryGet<Hero>() : nullptr)
            addStartsAround(heroBoxAt(passage.exit, archetype.entity.body().height - hero->crouch));
}

Flood ReachUpperBound::flood(std::span<const Box> starts, const Special* special, std::span<const Cell> stood) const {
    HeroFlood hero(*this, special);
    // If the jumps from all ground begin together, few cells have to be raised a second time.
    for (const Cell cell : stood)
        if (m_surfaces.isOpen(cell) && m_surfaces.at(cell).standingY != SurfaceGrid::none)
            hero.flood().addTakeOff(cell, m_surfaces.at(cell).standingY, hero.flood().envelope().jumpGains());
    for (const Box& start : starts)
        hero.flood().addStart(start);
    for (const BoundFeatures::Passage& arrival : m_features.arrivals)
        addArrival(hero.flood(), arrival);
    hero.run([](Cell) { return true; });
    return std::move(hero.flood());
}

bool ReachUpperBound::canProvePits() const {
    return !m_features.dangerIsAnywhere && !m_scripts.can(Power::Hurts | Power::ChangesMovers);
}

std::optional<Flood> ReachUpperBound::floodPit(const Box& place, const Special* special,
                                               const std::function<bool(Cell)>& isWayOut) const {
    if (!canProvePits())
        return std::nullopt;
    HeroFlood hero(*this, special);
    hero.flood().addStart(place);
    const bool staysInside = hero.run([&](Cell cell) { return !hero.mayDie() && !isWayOut(cell); });
    if (!staysInside || hero.mayDie() || hero.flood().coversEverything())
        return std::nullopt;
    if (std::ranges::any_of(m_features.exits, [&](const Box& exit) { return hero.flood().mayTouch(exit); }))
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
