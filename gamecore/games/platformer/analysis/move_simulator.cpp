#include "gamecore/games/platformer/analysis/move_simulator.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/coasting.h"

namespace fuseyard::platformer {

MoveSimulator::MoveSimulator(const SearchLevel& level, Intoxication intoxication)
    : m_level(level), m_settings(level.settings()), m_intoxication(intoxication), m_levelState(level.initialState()),
      m_terrain(level.terrainOf(*m_levelState)), m_mechanisms(level) {}

const Terrain& MoveSimulator::terrainAt(const HeroState& state) {
    Q_ASSERT(state.level);
    if (m_levelState != state.level) {
        m_levelState = state.level;
        m_terrain = m_level.terrainOf(*m_levelState);
    }
    placePlatformsNear(state);
    return m_terrain;
}

/// The platforms that are out of the hero's range stay wherever they last were, which cannot affect it.
void MoveSimulator::placePlatformsNear(const HeroState& state) {
    const Box range = grown(state.box(), m_level.tickRange());
    for (const int index : m_level.platformsNear(cellAt(range.centre()))) {
        const SearchLevel::Traveller& platform = at(m_level.platforms(), index);
        if (platform.sweep.overlaps(range))
            m_terrain.moveObstacle(index, m_level.boxAt(platform, state.tick));
    }
}

NodeKey MoveSimulator::keyAfter(const HeroState& state, const Move& move, bool sprung) const {
    NodeKey key = keyOf(m_level, state);
    if (sprung)
        key.kind = NodeKey::Sprung;
    if (key.kind != NodeKey::Ground)
        return key;
    if (m_lastBrokenTile != 0) {
        key.kind = NodeKey::Breaking;
        key.detail = m_lastBrokenTile;
    } else if (m_awaitedPlatform >= 0) {
        key.kind = NodeKey::Waiting;
        key.heading = 0;
        key.detail = phaseOfPlatform(m_level, m_awaitedPlatform, state.tick);
    } else if (move.kind == Move::Centre) {
        key.kind = NodeKey::Centred;
    }
    return key;
}

int MoveSimulator::awaitedPlatformOf(const HeroState& state) const {
    if (const NodeKey key = keyOf(m_level, state); key.kind == NodeKey::Riding)
        return key.platform();
    return nearestSaw(m_level, state.box()) < 0 ? platformWithinAJump(m_level, state.box()) : -1;
}

int MoveSimulator::awaitedPhase(const Move& move, const Box& box, const HeroState& state) const {
    // A hero under whom a platform has crumbled stops waiting where it lands.
    if (move.kind == Move::Linger)
        return int{hasRunningTimer(m_mechanisms.mechanismsOf(state), state.tick) && state.box().y < box.bottom()};
    if (m_awaitedPlatform >= 0)
        return phaseOfPlatform(m_level, m_awaitedPlatform, state.tick);
    const int saw = nearestSaw(m_level, box);
    return saw >= 0 ? phaseOfSaw(m_level, saw, state.tick) : state.tick;
}

[[gnu::flatten]] std::optional<MoveSimulator::TickOutcome> MoveSimulator::playTicks(HeroState& state,
                                                                                    const Move& move) {
    constexpr Tick longestMove = 30 * ticksPerSecond;
    const Box start = state.box();
    const bool waits = move.kind == Move::Wait || move.kind == Move::Linger;
    const int firstPhase = waits ? awaitedPhase(move, start, state) : 0;
    MoveController controller(m_settings, move, state);
    Hold hold = holdOf(state);
    // Once this is set, the hero abandons the move and waits until then.
    Tick soberAt = 0;
    for (Tick ticks = 0; ticks < longestMove; ++ticks) {
        Actions held = Actions::None;
        if (soberAt == 0) {
            const Airspace airspace{m_level, m_terrain, m_mechanisms.mechanismsOf(state)};
            const Tick flown = coast(airspace, state, controller, longestMove - ticks - 1, m_frames);
            ticks += flown;
            hold = flown > 0 ? Hold::None : hold;
            held = controller.nextActions(state);
        }
        const TickOutcome outcome = playTick(state, held);
        const Hold holdBefore = std::exchange(hold, holdOf(state));
        if (soberAt != 0 && hold == Hold::Water) {
            // How fast it sinks is a matter of luck.
            dropLastFrame();
            break;
        }
        if (outcome.endsRoute)
            break;
        if (outcome.mayBeIntoxicated)
            soberAt = state.tick + m_settings.intoxicatedTicks + 1;
        const bool isInterrupted = outcome.sprung || outcome.usedPassage || (hold != Hold::None && hold != holdBefore);
        const MoveStatus status = soberAt == 0 && !isInterrupted ? controller.status(state) : MoveStatus::Done;
        if (status == MoveStatus::Stuck)
            break;
        const bool isSteady = state.body().grounded || hold == Hold::Ladder || hold == Hold::Water;
        const bool hasArrived =
            status == MoveStatus::Done && isSteady && (!waits || awaitedPhase(move, start, state) != firstPhase);
        if ((hasArrived || isInterrupted) && state.tick >= std::max(soberAt, state.hero.get<Special>().endsAt))
            return outcome;
    }
    return std::nullopt;
}

void MoveSimulator::dropLastFrame() {
    std::erase_if(m_touches, [this](const Touch& touch) { return touch.ticks >= countOf(m_frames); });
    if (!m_frames.empty())
        m_frames.pop_back();
}

void MoveSimulator::clearFrames() {
    m_frames.clear();
    m_touches.clear();
    m_lastBrokenTile = 0;
    m_awaitedPlatform = -1;
    m_ticksWithMechanisms = 0;
    m_crateWork = CrateWork::None;
}

void MoveSimulator::settleMechanisms(HeroState& state, bool keepsChanges) {
    if (!m_mechanisms.hasChanges())
        return;
    if (keepsChanges)
        m_mechanisms.save(state);
    m_mechanisms.discardChanges();
    m_level.placeMechanisms(m_terrain, m_levelState->mechanisms);
}

std::optional<NodeKey> MoveSimulator::play(HeroState& state, const Move& move) {
    clearFrames();
    terrainAt(state);
    if (move.kind == Move::Wait)
        m_awaitedPlatform = awaitedPlatformOf(state);
    const std::optional<TickOutcome> last = playTicks(state, move);
    settleMechanisms(state, last.has_value());
    if (!last)
        return std::nullopt;
    return keyAfter(state, move, last->sprung && !last->usedPassage);
}

bool MoveSimulator::step(HeroState& state, Actions held) {
    terrainAt(state);
    if (coastForATick({m_level, m_terrain, m_mechanisms.mechanismsOf(state)}, state, held, m_frames))
        return true;
    const TickOutcome outcome = playTick(state, held);
    settleMechanisms(state, true);
    return !outcome.endsRoute && !outcome.mayBeIntoxicated;
}

std::optional<NodeKey> MoveSimulator::replay(HeroState& state, std::span<const Actions> inputs) {
    clearFrames();
    const Pain before = std::exchange(m_pain, Pain::Suffer);
    const bool arrives = std::ranges::all_of(inputs, [&](Actions held) { return step(state, held); });
    m_pain = before;
    return arrives ? std::optional(keyAfter(state, {}, false)) : std::nullopt;
}

} // namespace fuseyard::platformer
