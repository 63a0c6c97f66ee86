#include "gamecore/games/platformer/analysis/coasting.h"

#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/free_flight.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {
namespace {

/// One run of `coast`. It works on its own copy of what changes.
class Coasting {
public:
    Coasting(const Airspace& airspace, const HeroState& state)
        : m_level(airspace.level), m_terrain(airspace.terrain), m_tick(state.tick), m_body(state.body()),
          m_rising(state.hero.get<Hero>().rising), m_drift(state.hero.get<Hero>().drift),
          m_gripsWalls(state.hero.get<Hero>().hasWallJump) {
        if (!m_level.hasCrates())
            return;
        for (const Entity& entity : airspace.mechanisms)
            if (entity.has<Crate>())
                m_crates.push_back(grown(entity.body().box(), SearchLevel::pushingRange));
    }

    /// Holds the keys for up to `most` ticks, and returns how many it played.
    Tick fly(Actions held, Tick most, std::vector<MoveSimulator::Frame>& frames) {
        Tick ticks = 0;
        while (ticks < most) {
            ticks += flyThroughOpenAir(held, most - ticks, frames);
            if (ticks == most || !flyPastThings(held))
                break;
            frames.push_back({held, m_body.box()});
            ++ticks;
        }
        return ticks;
    }

    void writeTo(HeroState& state) const {
        state.tick = m_tick;
        state.hero.body() = m_body;
        auto& hero = state.hero.get<Hero>();
        hero.rising = m_rising;
        hero.drift = m_drift;
        hero.wallSliding = false;
    }

private:
    bool meetsACrate(const Box& area) const {
        return std::ranges::any_of(m_crates, [&](const Box& crate) { return crate.overlaps(area); });
    }

    /// It also puts the platforms that could be in `area` where they are in the next tick.
    bool meetsAPlatform(Cell centre, const Box& area) {
        return std::ranges::any_of(m_level.platformsNear(centre), [&](int index) {
            const SearchLevel::Traveller& platform = at(m_level.platforms(), index);
            if (!platform.sweep.overlaps(area))
                return false;
            const Box next = m_level.boxAt(platform, m_tick + 1);
            m_terrain.moveObstacle(index, next);
            return united(m_level.boxAt(platform, m_tick), next).overlaps(area);
        });
    }

    /// This is the innermost loop of every search, so it keeps all that it needs in local variables.
    [[gnu::flatten, gnu::noinline]] Tick flyThroughOpenAir(Actions held, Tick most,
                                                           std::vector<MoveSimulator::Frame>& frames) {
        const PlatformerSettings settings = m_level.settings();
        const OpenAir::View openAir = m_level.openAir().view();
        const Fixed drift = m_drift;
        const Fixed margin = m_gripsWalls ? wallGrip : 0_u;
        const bool hasCrates = !m_crates.empty();
        Body body = m_body;
        bool rising = m_rising;
        Tick ticks = 0;
        for (; ticks < most; ++ticks) {
            Body next = body;
            bool stillRises = rising;
            steerInFreeFlight(settings, held, stillRises, next);
            next.x += next.vx + drift;
            next.y += next.vy;
            // A falling body looks a hair further, for a floor.
            const Vec first{std::min(body.x, next.x) - margin, std::min(body.y, next.y)};
            const Vec last{std::max(body.x, next.x) + body.width + margin, std::max(body.y, next.y) + body.height};
            if (!openAir.holds(first, last) ||
                (hasCrates && meetsACrate({first.x, first.y, last.x - first.x, last.y - first.y})))
                break;
            body = next;
            rising = stillRises;
            frames.push_back({held, body.box()});
        }
        m_tick += ticks;
        m_body = body;
        m_rising = rising;
        return ticks;
    }

    /// Plays a tick in which the hero may bump into a wall or a ceiling, or come close to an object. Returns false,
    /// and changes nothing, if more than that may happen.
    bool flyPastThings(Actions held) {
        const Box before = m_body.box();
        Body body = m_body;
        bool rising = m_rising;
        steerInFreeFlight(m_level.settings(), held, rising, body);
        // A body steps up by no more than it moves sideways.
        const Fixed aside = body.vx + m_drift;
        const Box range = grown(before.swept({aside, body.vy}), aside.abs() + 1_u);
        const Cell centre = cellAt(before.centre());
        if (m_gripsWalls || m_level.isNearMedia(centre) || meetsACrate(range) || meetsAPlatform(centre, range))
            return false;
        const Faces touched = moveBody(m_terrain, body, false, m_drift);
        if (body.grounded || m_level.mayTouchSomething(body.box()))
            return false;
        ++m_tick;
        m_body = body;
        m_rising = rising;
        if (touched.left || touched.right)
            m_drift = 0_u;
        return true;
    }

    const SearchLevel& m_level;
    Terrain& m_terrain;
    Tick m_tick;
    Body m_body;
    bool m_rising;
    Fixed m_drift;
    bool m_gripsWalls;
    QVarLengthArray<Box, 8> m_crates; ///< Where a hero is near enough to a crate to wake it.
};

/// Returns for how many ticks the hero may coast, as far as the clock and the hero's own state decide that.
Tick ticksFreeToCoast(const SearchLevel& level, const HeroState& state) {
    const Tick busyAt = std::min(level.deadline(), level.hasMechanisms() ? state.mechanismsWakeAt : neverTick);
    return busyAt > state.tick + 1 && isInFreeFlight(state.hero, state.tick) ? busyAt - state.tick - 1 : 0;
}

/// Whether holding these keys next does nothing but steer.
bool onlySteers(const Player& player, Actions held) {
    constexpr Actions steering = only(Action::Left) | only(Action::Right) | only(Action::Run) | only(Action::Up);
    const Actions acting = without(held, steering);
    return acting == Actions::None || (acting == only(Action::Jump) && has(player.held, Action::Jump));
}

void noteKeys(Entity& hero, Actions held, Tick ticks) {
    auto& player = hero.get<Player>();
    player.pressed = ticks == 1 ? without(held, player.held) : Actions::None;
    player.held = held;
    hero.get<Hero>().lookingUp = has(held, Action::Up);
}

} // namespace

Tick coast(const Airspace& airspace, HeroState& state, MoveController& controller, Tick most,
           std::vector<MoveSimulator::Frame>& frames) {
    const Tick limit = controller.hasTakenOff() ? std::min(most, ticksFreeToCoast(airspace.level, state)) : 0;
    if (limit <= 0)
        return 0;

    Coasting coasting(airspace, state);
    Tick ticks = 0;
    while (ticks < limit) {
        const Actions held = controller.nextAirActions();
        if (!onlySteers(state.hero.get<Player>(), held))
            break;
        const Tick wanted = std::min(controller.ticksUntilAirActionsChange(), limit - ticks);
        const Tick flown = coasting.fly(held, wanted, frames);
        if (flown == 0)
            break;
        noteKeys(state.hero, held, flown);
        controller.skipTicks(flown);
        ticks += flown;
        if (flown < wanted)
            break;
    }
    if (ticks > 0)
        coasting.writeTo(state);
    return ticks;
}

[[gnu::flatten]] bool coastForATick(const Airspace& airspace, HeroState& state, Actions held,
                                    std::vector<MoveSimulator::Frame>& frames) {
    if (ticksFreeToCoast(airspace.level, state) == 0 || !onlySteers(state.hero.get<Player>(), held))
        return false;
    Coasting coasting(airspace, state);
    if (coasting.fly(held, 1, frames) == 0)
        return false;
    noteKeys(state.hero, held, 1);
    coasting.writeTo(state);
    return true;
}

} // namespace fuseyard::platformer
