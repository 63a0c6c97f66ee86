#include "gamecore/games/platformer/analysis/move_player.h"

#include "gamecore/games/platformer/analysis/move_filter.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {

const Special& specialOf(const Content& content, int character) {
    const std::vector<const Prefab*> characters = charactersOf(content);
    return findNamed(*content.catalogue, at(characters, character)->name)->entity.get<Special>();
}

MovePlayer::MovePlayer(const SearchLevel& level, MoveCache* cache)
    : m_level(level), m_cache(cache), m_simulator(level) {
    const int characters = countOf(charactersOf(level.content()));
    for (int character = 0; character < characters; ++character)
        m_specials.push_back(specialOf(level.content(), character));
    if (cache)
        cache->beginSearch(level);
}

MovePlayer::Origin MovePlayer::startAt(const HeroState& state) {
    return {.state = std::make_shared<const HeroState>(state),
            .key = keyOf(m_level, state),
            .cached = m_cache ? m_cache->startAt(state) : MoveCache::noState};
}

MoveSet MovePlayer::worthTrying(const Origin& from, const MoveSet& moves) {
    MoveCache::Filtered fresh;
    MoveCache::Filtered& known = m_cache ? m_cache->filteredAt(from.cached) : fresh;
    const std::span<const Move> all = allMoves();
    forEachMove(moves & ~known.judged, [&](int move) {
        if (isWorthTrying(m_simulator, *from.state, from.key, at(all, move)))
            known.worthTrying |= onlyMove(move);
    });
    known.judged |= moves;
    return known.worthTrying & moves;
}

MoveSet MovePlayer::redundantAmong(const Origin& from, const MoveSet& plainMoves) {
    std::optional<MoveSet> fresh;
    std::optional<MoveSet>& known = m_cache ? m_cache->filteredAt(from.cached).redundant : fresh;
    if (known)
        return *known;
    const Terrain& terrain = m_simulator.terrainAt(*from.state);
    MoveSet redundant;
    forEachMove(plainMoves, [&](int move) {
        if (isRedundant(terrain, m_level, *from.state, from.key, moveAt(move)))
            redundant |= onlyMove(move);
    });
    known = redundant;
    return redundant;
}

int MovePlayer::record(std::vector<Actions> inputs) {
    const int move = countOf(allMoves()) + countOf(m_recordedInputs);
    if (std::max(move, countOf(inputs)) > std::numeric_limits<std::int16_t>::max())
        return -1;
    m_recordedInputs.push_back(std::move(inputs));
    return move;
}

namespace {

void giveSpecial(const Special& wanted, Entity& hero) {
    auto& special = hero.get<Special>();
    const Tick readyAt = special.readyAt;
    special = wanted;
    special.readyAt = readyAt;
}

} // namespace

HeroState MovePlayer::stateFor(const Origin& from, int character) const {
    HeroState state = *from.state;
    if (from.character != character)
        giveSpecial(at(m_specials, character), state.hero);
    return state;
}

std::optional<NodeKey> MovePlayer::playIn(MoveSimulator& simulator, HeroState& state, int move) const {
    const int recorded = move - countOf(allMoves());
    return recorded < 0 ? simulator.play(state, moveAt(move)) : simulator.replay(state, at(m_recordedInputs, recorded));
}

std::optional<NodeKey> MovePlayer::simulate(const Origin& from) {
    // Assigning reuses the memory of the last move's hero.
    m_end = *from.state;
    if (from.character != m_character)
        giveSpecial(at(m_specials, m_character), m_end.hero);
    m_hasEnd = true;
    return playIn(m_simulator, m_end, m_move);
}

void MovePlayer::describe(const std::optional<NodeKey>& key, std::span<const std::uint8_t> seen) {
    const std::vector<MoveSimulator::Frame>& frames = m_simulator.frames();
    const GridSize size = m_level.size();
    m_cells.resize(std::max(m_cells.size(), frames.size() * 2));
    m_ticksToCells.resize(m_cells.size());
    const std::span cells(m_cells);
    const std::span ticksToCells(m_ticksToCells);
    std::size_t count = 0;
    std::int16_t ticks = 0;
    // A branch on whether a tick has entered a new cell would often be mispredicted. So every cell is written, and
    // those that are not wanted are overwritten.
    std::uint32_t lastFeet = ~0U;
    std::uint32_t lastHead = ~0U;
    const auto visit = [&](Cell cell, std::uint32_t& last) {
        const auto index = static_cast<std::uint32_t>(size.contains(cell) ? size.indexOf(cell) : size.area());
        cells[count] = index;
        ticksToCells[count] = ticks;
        count += (seen.empty() ? index != lastFeet && index != lastHead : seen[index] == 0) ? 1 : 0;
        last = index;
    };
    for (const MoveSimulator::Frame& frame : frames) {
        ++ticks;
        const Cell feet = feetCell(frame.box);
        visit(feet, lastFeet);
        visit({feet.x, cellIndex(frame.box.y)}, lastHead);
    }
    m_outcome = {.key = key,
                 .ticks = countOf(frames),
                 .ticksWithMechanisms = m_simulator.ticksWithMechanisms(),
                 .cells = cells.first(count),
                 .ticksToCells = ticksToCells.first(count),
                 .touches = m_simulator.touches()};
}

Box MovePlayer::areaOfLastMove(const HeroState& start) const {
    // A passage puts a hero in the nearest free place, which may be six tiles from its other end.
    constexpr Fixed passageRange = tileLength * 14;
    if (m_simulator.crateWork() == MoveSimulator::CrateWork::Moved)
        return boxOf(m_level.size());
    Box area = united(start.box(), m_end.box());
    for (const MoveSimulator::Frame& frame : m_simulator.frames())
        area = united(area, frame.box);
    const bool metMechanisms = m_simulator.ticksWithMechanisms() > 0;
    if (metMechanisms || m_simulator.crateWork() == MoveSimulator::CrateWork::Checked)
        for (const Entity& entity : start.level->mechanisms)
            if (entity.has<Crate>())
                area = united(area, entity.body().box());
    return grown(area, m_level.tickRange() + (metMechanisms ? passageRange : 0_u));
}

const MoveOutcome& MovePlayer::play(const Origin& from, int move, int character, std::span<const std::uint8_t> seen) {
    m_move = move;
    m_character = character;
    m_hasEnd = false;
    if (!m_cache) {
        describe(simulate(from), seen);
        return m_outcome;
    }
    m_branch = &m_cache->branchOf(from.cached, move, character);
    // Recorded inputs get other indices in each search.
    if (!m_branch->isStale && move < countOf(allMoves())) {
        m_outcome = m_cache->outcomeOf(*m_branch);
        return m_outcome;
    }
    describe(simulate(from), {});
    if (m_outcome.key != m_branch->key)
        m_branch->end = MoveCache::noState;
    m_cache->confirmEnd(*m_branch, *from.state, m_end);
    m_cache->store(*m_branch, m_outcome, areaOfLastMove(*from.state));
    return m_outcome;
}

void MovePlayer::takeEnd(const Origin& from, Origin& end) {
    Q_ASSERT(m_outcome.key && &end != &from);
    if (m_branch && m_branch->end != MoveCache::noState) {
        end.state = m_cache->recallEnd(*m_branch, *from.state);
    } else {
        if (!m_hasEnd)
            simulate(from);
        const auto state = std::make_shared<HeroState>(m_end);
        if (m_branch)
            m_cache->addEnd(*m_branch, *from.state, state);
        end.state = state;
    }
    end.key = m_outcome.key.value_or(NodeKey());
    end.character = m_character;
    end.cached = m_branch ? m_branch->end : MoveCache::noState;
}

} // namespace fuseyard::platformer
