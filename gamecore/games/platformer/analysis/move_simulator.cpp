#include "gamecore/games/platformer/analysis/move_simulator.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/keys.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/fixtures.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {
MoveSimulator::MoveSimulator(const Course& course, Carrots carrots)
    : m_course(course), m_carrots(carrots), m_scenery(course.scenery()), m_terrain(course.terrainOver(*m_scenery)) {}

void MoveSimulator::enter(const Runner& runner) {
    if (m_scenery != runner.scenery) {
        m_scenery = runner.scenery;
        m_terrain = m_course.terrainOver(*m_scenery);
    }
    movePlatformsNear(runner);
}

/// One that is far away may be anywhere on its way.
void MoveSimulator::movePlatformsNear(const Runner& runner) {
    const Box around = grown(runner.hero.body().box(), m_course.furthestInATick());
    for (const int index : m_course.platformsNear(cellAt(around.centre())))
        if (const Course::Platform& platform = at(m_course.platforms(), index); platform.sweep.overlaps(around))
            m_terrain.moveObstacle(index, platformBox(platform.entity, runner.tick));
}

int MoveSimulator::platformNear(const Box& box, bool under, Tick now) const {
    for (int index = 0; index < countOf(m_course.platforms()); ++index) {
        const Course::Platform& platform = at(m_course.platforms(), index);
        if (!platform.sweep.overlaps(grown(box, under ? 1_u : tileLength * 5)))
            continue;
        const Box deck = platformBox(platform.entity, now);
        if (!under || (deck.y == box.bottom() && deck.overlaps(box.moved({0_u, 1_u}))))
            return index;
    }
    return -1;
}

int MoveSimulator::phaseOf(int platform, Tick now) const {
    constexpr Tick shortestPhase = 30;
    const Tick period = 2 * at(m_course.platforms(), platform).entity.get<Mover>().travelTicks;
    const int phases = std::clamp(period / shortestPhase, 2, mostPhases);
    return platform * mostPhases + static_cast<int>(std::int64_t{now % period} * phases / period);
}

Footing MoveSimulator::footingOf(const Runner& runner) const {
    const Body& body = runner.hero.body();
    const Box box = body.box();
    const int heading = body.vx.abs() * 3 > m_course.settings().runSpeed ? body.vx.sign() : 0;
    if (const int platform = body.grounded ? platformNear(box, true, runner.tick) : -1; platform >= 0) {
        const Fixed along = box.centre().x - platformBox(at(m_course.platforms(), platform).entity, runner.tick).x;
        return {Footing::Riding, 0, {cellIndex(along), 0}, phaseOf(platform, runner.tick)};
    }
    return {body.grounded ? Footing::Ground : Footing::Air,
            heading,
            {cellIndex(box.centre().x), cellIndex(box.bottom() * 2)}};
}

bool MoveSimulator::suits(const Runner& runner, const Footing& footing, const Move& move) {
    if (footing.airborne())
        return move.kind == Move::Jump && move.holdsJump == Move::apex;
    if (footing.heading != 0)
        return move.kind == Move::Brake || (move.onTheRun && move.side == footing.heading);
    const Box box = runner.hero.body().box();
    switch (move.kind) {
    case Move::Brake:
    case Move::LateJump:
        return footing.kind == Footing::Riding && move.kind == Move::LateJump;
    case Move::Run:
        // On level ground, all its ways of falling are the same run.
        enter(runner);
        return move.steersUntil == Move::never ||
               m_terrain.sweepY(box.moved({(tileLength + box.width) * move.side, 0_u}), 1_u) > 0_u ||
               m_terrain.sweepY(box.moved({box.width * move.side, 0_u}), 1_u) > 0_u;
    case Move::Drop:
        enter(runner);
        return m_terrain.sweepY(box, 1_u, true) > 0_u;
    case Move::Crawl:
        enter(runner);
        return m_terrain.sweepX(box, tileLength * move.side).abs() < tileLength;
    case Move::Wait:
        return (footing.kind == Footing::Riding || footing.kind == Footing::Waiting) == (move.tier == Move::Plain) &&
               platformNear(box, false, runner.tick) >= 0;
    default:
        return true;
    }
}

void MoveSimulator::ride(Runner& runner) {
    Body& body = runner.hero.body();
    movePlatformsNear(runner);
    if (body.vy < 0_u)
        return;
    const Box touching = grown(body.box(), 1_u);
    for (const int index : m_course.platformsNear(cellAt(body.box().centre()))) {
        const Course::Platform& platform = at(m_course.platforms(), index);
        if (!platform.sweep.overlaps(touching))
            continue;
        if (const auto travel = carriage(body, platformBox(platform.entity, runner.tick - 1),
                                         platformBox(platform.entity, runner.tick))) {
            carry(m_terrain, body, *travel);
            return movePlatformsNear(runner);
        }
    }
}

void MoveSimulator::strike(Runner& runner) {
    std::optional<Scenery> changed;
    forEachCell(reachOfSpecial(runner.hero), [&](Cell cell) {
        for (std::size_t layer = 0; layer < m_scenery->layers.size(); ++layer) {
            if (m_terrain.kindOf(m_scenery->layers[layer].at(cell)) != Collision::Breakable)
                continue;
            (changed ? *changed : changed.emplace(*m_scenery)).layers[layer].set(cell, 0);
            m_broken = 1 + static_cast<int>(m_course.size().indexOf(cell));
        }
    });
    if (changed) {
        runner.scenery = std::make_shared<const Scenery>(*std::move(changed));
        enter(runner);
    }
}

void MoveSimulator::touch(Runner& runner, Happenings& happenings) {
    const Box box = runner.hero.body().box();
    for (const int index : m_course.fixturesNear(cellAt(box.centre()))) {
        const Entity& fixture = at(m_course.fixtures(), index);
        if (!fixture.body().box().overlaps(box))
            continue;
        if (std::ranges::count(m_touches, index, &Touch::fixture) == 0)
            m_touches.push_back({index, countOf(m_beats)});
        happenings.over |= fixture.has<Goal>();
        if (fixture.has<Spring>() && runner.hero.body().vy >= 0_u) {
            launch(fixture.get<Spring>(), runner.hero);
            happenings.sprung = true;
        }
        if (fixture.getOrDefault<Item>().effect != ItemEffect::Gamble || m_carrots == Carrots::Ignored)
            continue;
        if (const auto eaten = m_scenery->returnsAt.find(index);
            eaten != m_scenery->returnsAt.end() && runner.tick < eaten->second)
            continue;
        Scenery changed = *m_scenery;
        changed.returnsAt[index] = runner.tick + fixture.get<Item>().returnTicks;
        runner.scenery = std::make_shared<const Scenery>(std::move(changed));
        enter(runner);
        runner.hero.get<Hero>().intoxicatedUntil = 0;
        happenings.ate = true;
        // Whether a jump that was pressed early still comes would be a matter of luck.
        happenings.over |= runner.tick + 1 < runner.hero.get<Hero>().wantsJumpUntil;
    }
}

/// In the order of the rules' own tick.
MoveSimulator::Happenings MoveSimulator::tick(Runner& runner, Actions held) {
    auto& player = runner.hero.get<Player>();
    player.pressed = without(held, std::exchange(player.held, held));
    ++runner.tick;
    if (!m_course.platformsNear(cellAt(runner.hero.body().box().centre())).empty())
        ride(runner);
    movePlayer(m_course.settings(), m_terrain, runner.tick, runner.hero);
    const Box box = runner.hero.body().box();
    if (!m_ignoresSpikes && m_course.nearSpikes(cellAt(box.centre())) && m_terrain.touchesSpikes(box))
        return {.over = true};
    m_beats.push_back({held, box});
    if (runner.tick < runner.hero.get<Special>().endsAt)
        strike(runner);
    Happenings happenings{.over = runner.tick >= m_course.deadline()};
    if (!m_course.fixturesNear(cellAt(box.centre())).empty())
        touch(runner, happenings);
    return happenings;
}

std::optional<Footing> MoveSimulator::play(Runner& runner, const Move& move) {
    constexpr Tick longestMove = 30 * ticksPerSecond;
    m_beats.clear();
    m_touches.clear();
    m_broken = 0;
    enter(runner);
    const int awaited = move.kind == Move::Wait ? platformNear(runner.hero.body().box(), false, runner.tick) : -1;
    const int phase = awaited >= 0 ? phaseOf(awaited, runner.tick) : 0;
    Keys keys(m_course.settings(), move, runner);
    Tick soberAt = 0;
    for (Tick ticks = 0; ticks < longestMove; ++ticks) {
        const Happenings happenings = tick(runner, soberAt == 0 ? keys.next(runner) : Actions::None);
        if (happenings.over)
            break;
        if (happenings.ate)
            soberAt = runner.tick + m_course.settings().intoxicatedTicks + 1;
        const Keys::State state = soberAt == 0 ? keys.after(runner) : Keys::Done;
        if (state == Keys::Stuck)
            break;
        const bool free = runner.tick >= std::max(soberAt, runner.hero.get<Special>().endsAt);
        const bool stands = state == Keys::Done && runner.hero.body().grounded &&
                            (awaited < 0 || phaseOf(awaited, runner.tick) != phase);
        if (!free || (!stands && !happenings.sprung))
            continue;
        Footing footing = footingOf(runner);
        if (happenings.sprung)
            footing.kind = Footing::Sprung;
        else if (footing.kind == Footing::Ground && m_broken != 0)
            footing = {Footing::Breaking, footing.heading, footing.cell, m_broken};
        else if (footing.kind == Footing::Ground && awaited >= 0)
            footing = {Footing::Waiting, 0, footing.cell, phaseOf(awaited, runner.tick)};
        else if (footing.kind == Footing::Ground && move.kind == Move::Centre)
            footing.kind = Footing::Centred;
        return footing;
    }
    return std::nullopt;
}

} // namespace fuseyard::platformer
