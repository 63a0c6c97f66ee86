#include "gamecore/games/platformer/analysis/reach_upper_bound.h"

#include "gamecore/games/platformer/settings.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {

/// One hero's flood in the making. Whatever the hero may touch can add to it, so it spreads until nothing does.
class ReachUpperBound::Search {
public:
    Search(const ReachUpperBound& bounds, const Special* special)
        : m_bounds(bounds), m_surfaces(bounds.m_surfaces), m_settings(bounds.m_course.settings()),
          m_hero(m_surfaces, {m_settings, heroFlier(special)}), m_passages(bounds.m_passages),
          m_patrols(bounds.m_patrols), m_ofSpikes(m_hero.lines().ofBlow(m_settings.knockBack * 2)),
          m_ofEnemy(m_hero.lines().ofBlow(m_settings.knockBack / 2)),
          m_strikesUpTo(toFloat(m_surfaces.body().y + (special ? special->lift : 0_u))) {
        if (bounds.m_passesWalls)
            m_hero.fill();
    }

    Flood& hero() { return m_hero; }
    bool mayDie() const { return m_mayDie; }

    /// False when `goOn` has refused a cell.
    bool run(const std::function<bool(Cell)>& goOn) {
        const auto enter = [&](Cell cell) {
            addTakeOffs(cell);
            return goOn(cell);
        };
        for (bool grew = true; grew;) {
            if (!m_hero.spread(enter))
                return false;
            grew = takePassages() || disturbEnemies();
        }
        return true;
    }

private:
    Flier heroFlier(const Special* special) const {
        const Powers lifting = Power::Pushes | Power::Hurts | Power::AddsBlocks | Power::ChangesMovers;
        return {std::max({m_settings.runSpeed, m_settings.walkSpeed, m_settings.knockBack}), m_settings.jumpSpeed,
                special, m_bounds.m_scripts.can(lifting)};
    }

    void addTakeOffs(Cell cell) {
        for (const Entity* spring : m_surfaces.springsAt(cell))
            m_hero.launch(cell, toFloat(spring->body().y), m_hero.lines().ofSpring(spring->get<Spring>().strength));
        addBlow(cell, m_surfaces.at(cell).onSpikes, m_ofSpikes);
        if (!m_onEnemies.empty())
            addBlow(cell, m_onEnemies[m_surfaces.size().indexOf(cell)], m_ofEnemy);
    }

    void addBlow(Cell cell, float y, const PerLine& gains) {
        if (y == Surfaces::none)
            return;
        m_mayDie = true;
        m_hero.launch(cell, y, gains);
    }

    bool takePassages() {
        const auto take = [this](const Passage& passage) {
            if (!m_hero.mayTouch(passage.entrance))
                return false;
            if (passage.afterDeath)
                m_bounds.addReturn(m_hero, passage.exit);
            else
                m_hero.start(m_bounds.standingAt(passage.exit));
            return true;
        };
        return std::erase_if(m_passages, take) > 0;
    }

    /// An enemy that the hero can hit may be knocked out of its patrol, and then walks, falls and rides on from there.
    bool disturbEnemies() {
        const auto disturb = [this](const Patrol& patrol) {
            if (m_hero.highest() - m_strikesUpTo >= patrol.disturbedAbove)
                return false;
            if (!m_enemies)
                m_enemies.emplace(m_surfaces, FlightLines(m_settings, {m_bounds.m_enemyPace}));
            m_enemies->start(patrol.home);
            return true;
        };
        if (std::erase_if(m_patrols, disturb) == 0 || !m_enemies)
            return false;
        m_onEnemies.resize(m_surfaces.size().area(), Surfaces::none);
        m_enemies->spread([this](Cell cell) {
            addEnemyAt(cell);
            return true;
        });
        if (m_enemies->isFilled())
            m_hero.fill();
        return true;
    }

    void addEnemyAt(Cell enemyFeet) {
        const Vec size = m_bounds.m_enemyBody;
        const Box feet = boxOf(enemyFeet);
        const Box body{feet.x - size.x / 2, feet.y - size.y, feet.width + size.x, feet.height + size.y};
        m_surfaces.forEachCellTouching(body, [&](Cell cell) {
            const float y = toFloat(std::max(body.y, boxOf(cell).y));
            float& least = m_onEnemies[m_surfaces.size().indexOf(cell)];
            least = std::min(least, y);
            if (m_hero.covers(cell))
                addBlow(cell, y, m_ofEnemy);
        });
    }

    const ReachUpperBound& m_bounds;
    const Surfaces& m_surfaces;
    const PlatformerSettings& m_settings;
    Flood m_hero;
    std::optional<Flood> m_enemies;
    std::vector<Passage> m_passages; ///< Those not yet taken.
    std::vector<Patrol> m_patrols;   ///< Those not yet disturbed.
    std::vector<float> m_onEnemies;  ///< By cell, the least y at which the feet are while an enemy strikes.
    PerLine m_ofSpikes;
    PerLine m_ofEnemy;
    float m_strikesUpTo; ///< How far above its feet the hero can knock an enemy sideways.
    bool m_mayDie = false;
};

ReachUpperBound::ReachUpperBound(const Course& course)
    : m_course(course), m_scripts(course.content()), m_surfaces(course, m_scripts),
      m_enemyPace(course.settings().knockBack / 2) {
    const Content& content = course.content();
    for (const Entity& fixture : course.fixtures())
        if (fixture.has<Checkpoint>())
            m_passages.push_back({fixture.body().box(), fixture.body().box(), true});
    for (const ScriptEffects::Teleporter& teleporter : m_scripts.teleporters)
        if (teleporter.level == content.firstLevel)
            // A script hears of what comes within a unit of a block.
            m_passages.push_back({grown(teleporter.entrance, 1_u), teleporter.exit});
    // They come from the map and not from the world, which a check makes without them.
    for (const Entity& entity : content.placed)
        if (entity.has<Enemy>() && entity.body().level == content.firstLevel)
            addEnemy(entity);
    const bool pushes = m_scripts.can(Power::Pushes);
    m_blocksAppear = m_scripts.can(Power::AddsBlocks) || (pushes && !course.blocks().empty());
    m_passesWalls = m_scripts.can(Power::Teleports | Power::SetsTiles) || (pushes && !m_passages.empty());
}

void ReachUpperBound::addEnemy(const Entity& enemy) {
    const auto& walk = enemy.get<Enemy>();
    const Box home = m_surfaces.intact().nearestFree(enemy.body().box());
    // The surfaces bar only what bars a hero, and the flight lines allow for a toe of one tile.
    Q_ASSERT(home.width >= m_surfaces.body().x && home.width <= tileLength);
    m_enemyBody = {std::max(m_enemyBody.x, home.width), std::max(m_enemyBody.y, home.height)};
    m_enemyPace = std::max({m_enemyPace, walk.speed, walk.chargeSpeed});

    const Vec fall{0_u, m_surfaces.lasting().sweepY(home, boxOf(m_surfaces.size()).height)};
    const Box landed = home.moved(fall);
    const Box range{landed.x - walk.patrol, landed.y, landed.width + walk.patrol * 2, landed.height};
    const bool keepsItsFloor = isPlainGround(grown(home.swept(fall), 1_u)) && isPlainGround(grown(range, tileLength));
    m_patrols.push_back({home, keepsItsFloor ? toFloat(landed.bottom()) : Surfaces::none});
}

/// Whether nothing in `area` could raise, lower or drop one who walks there.
bool ReachUpperBound::isPlainGround(const Box& area) const {
    bool plain = std::ranges::none_of(m_course.blocks(), [&](const Box& block) { return block.overlaps(area); }) &&
                 std::ranges::none_of(m_course.platforms(),
                                      [&](const Course::Platform& platform) { return platform.sweep.overlaps(area); });
    forEachCell(area.within(boxOf(m_surfaces.size())), [&](Cell cell) {
        const Collision kind = m_surfaces.intact().at(cell);
        plain = plain && kind != Collision::SlopeUp && kind != Collision::SlopeDown && kind != Collision::Breakable;
    });
    return plain;
}

Box ReachUpperBound::standingAt(const Box& place) const {
    const Vec body = m_surfaces.body();
    const Terrain empty(m_surfaces.size(), {}, {});
    return empty.nearestFree({place.centre().x - body.x / 2, place.bottom() - body.y, body.x, body.y});
}

/// The rules move a hero who returns into something solid to the nearest free place, which may be beyond a wall. With
/// less in the way that place is nearer, so the search with everything in the way gives the radius to look in.
void ReachUpperBound::addReturn(Flood& flood, const Box& place) const {
    constexpr Fixed stride = 4_u;
    constexpr Fixed farthest = stride * 48;
    const Box wanted = standingAt(place);
    const Box free = m_surfaces.intact().nearestFree(wanted);
    const bool mayFindNone = m_blocksAppear || m_surfaces.intact().blocks(free);
    flood.start(mayFindNone ? wanted : free);
    const Fixed radius = mayFindNone ? farthest : (free.x - wanted.x).abs() + (free.y - wanted.y).abs();
    for (Fixed dy = -radius; dy <= radius; dy += stride)
        for (Fixed dx = dy.abs() - radius; dx <= radius - dy.abs(); dx += stride)
            if (const Box box = wanted.moved({dx, dy}); !m_surfaces.lasting().blocks(box))
                flood.start(box);
}

Flood ReachUpperBound::flood(std::span<const Box> starts, const Special* special) const {
    const Content& content = m_course.content();
    Search search(*this, special);
    for (const Box& start : starts)
        search.hero().start(start);
    for (const Entity& spawn : content.spawns)
        if (spawn.body().level == content.firstLevel)
            addReturn(search.hero(), spawn.body().box());
    search.run([](Cell) { return true; });
    return std::move(search.hero());
}

std::optional<Flood> ReachUpperBound::floodPit(const Box& place, const Special* special,
                                               const std::function<bool(Cell)>& isWayOut) const {
    if (m_scripts.can(Power::Hurts | Power::ChangesMovers))
        return std::nullopt;
    Search search(*this, special);
    search.hero().start(place);
    const bool stays = search.run([&](Cell cell) { return !search.mayDie() && !isWayOut(cell); });
    if (!stays || search.mayDie() || search.hero().isFilled())
        return std::nullopt;
    return std::move(search.hero());
}

bool ReachUpperBound::mayTouch(const Flood& flood, const Entity& fixture) const {
    // A script that pushes lets the hero fly, so only a fixture that is in a wall can come from beyond the flood.
    const Box box = fixture.body().box();
    return flood.mayTouch(box) || (m_scripts.can(Power::Pushes) && m_surfaces.lasting().blocks(box));
}

} // namespace fuseyard::platformer
