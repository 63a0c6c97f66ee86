#include "gamecore/games/platformer/analysis/move_cache.h"

#include "gamecore/games/platformer/analysis/move_filter.h"

namespace fuseyard::platformer {
namespace {

std::vector<Entity> objectsOf(const SearchLevel& level) {
    std::vector<Entity> objects = level.interactables();
    std::ranges::copy(level.fixtures(), std::back_inserter(objects));
    for (const auto* travellers : {&level.platforms(), &level.hazards()})
        std::ranges::transform(*travellers, std::back_inserter(objects), &SearchLevel::Traveller::entity);
    for (const Box& block : level.blocks()) {
        Body& body = objects.emplace_back().body();
        body.moveTo(block);
        body.width = block.width;
        body.height = block.height;
    }
    return objects;
}

/// Returns a box around all cells in which the layers differ. It overlaps nothing if there are none.
Box differenceOf(std::span<const TileGrid> before, std::span<const TileGrid> after) {
    std::optional<Box> changed;
    for (std::size_t layer = 0; layer < before.size(); ++layer)
        after[layer].forEachDifference(
            before[layer], [&](Cell cell) { changed = united(changed.value_or(boxOf(cell)), boxOf(cell)); });
    return changed.value_or(Box{-tileLength * 1000, -tileLength * 1000, 0_u, 0_u});
}

bool isSameHero(const HeroState& first, const HeroState& second) {
    return first.tick == second.tick && first.mechanismsWakeAt == second.mechanismsWakeAt &&
           first.healthSpent == second.healthSpent && first.hero == second.hero;
}

bool isSameApartFromTiles(const LevelState& first, const LevelState& second) {
    return first.mechanisms == second.mechanisms && first.itemReturnsAt == second.itemReturnsAt &&
           first.stage.facts == second.stage.facts;
}

} // namespace

void MoveCache::beginSearch(const SearchLevel& level) {
    const std::vector<TileGrid>& tiles = level.initialState()->solidLayers;
    std::vector<Entity> objects = objectsOf(level);
    const bool hasSameGrids = std::ranges::equal(tiles, m_tiles, {}, &TileGrid::size, &TileGrid::size);
    ++m_search;
    if (hasSameGrids && objects == m_objects && level.hasPain() == m_hasPain) {
        sweep(differenceOf(m_tiles, tiles));
    } else {
        m_states.clear();
        m_branches = {};
        m_usages.clear();
        m_freePlaces.clear();
        m_starts.clear();
        m_ranges.clear();
    }
    m_tiles = tiles;
    m_objects = std::move(objects);
    m_hasPain = level.hasPain();
}

void MoveCache::release(int state) {
    const int parent = at(m_usages, state).parent;
    if (parent == noState)
        std::erase(m_starts, state);
    else
        m_branches.forEachBranchOf(parent, [state](Branch& branch) {
            if (branch.end == state)
                branch.end = noState;
        });
    m_branches.removeBranchesOf(state);
    at(m_states, state) = {};
    at(m_usages, state) = {};
    m_freePlaces.push_back(state);
}

/// A state outlasts one search that does not use it, so that taking an edit back is quick too. A search that uses a
/// state also uses its parent, so no state outlasts that.
void MoveCache::sweep(const Box& changed) {
    for (int state = 0; state < countOf(m_usages); ++state) {
        const Usage& usage = at(m_usages, state);
        if (usage.lastSearch != 0 && usage.lastSearch < m_search - 2)
            release(state);
        if (!usage.area.overlaps(changed))
            continue;
        Entry& entry = at(m_states, state);
        if (grown(entry.state->box(), moveFilterRange).overlaps(changed))
            entry.filtered = {};
        m_branches.forEachBranchOf(state, [&](Branch& branch) { branch.isStale |= branch.area.overlaps(changed); });
    }
    m_branches.compact();
}

int MoveCache::add(Entry entry, int parent) {
    if (m_freePlaces.empty()) {
        m_freePlaces.push_back(countOf(m_states));
        m_states.emplace_back();
        m_usages.emplace_back();
    }
    const int state = m_freePlaces.back();
    m_freePlaces.pop_back();
    at(m_usages, state) = {m_search, parent, grown(entry.state->box(), moveFilterRange)};
    at(m_states, state) = std::move(entry);
    return state;
}

int MoveCache::startAt(const HeroState& state) {
    for (const int start : m_starts) {
        const HeroState& known = *at(m_states, start).state;
        if (isSameHero(known, state) && isSameApartFromTiles(*known.level, *state.level)) {
            at(m_usages, start).lastSearch = m_search;
            return start;
        }
    }
    return m_starts.emplace_back(add({std::make_shared<HeroState>(state)}, noState));
}

void MoveCache::store(Branch& branch, const MoveOutcome& outcome, const Box& area) {
    m_branches.store(branch, outcome, area);
    Usage& usage = at(m_usages, branch.from);
    usage.area = united(usage.area, area);
}

MoveCache::BrokenTiles MoveCache::tilesBrokenBetween(const HeroState& start, const HeroState& end) {
    BrokenTiles broken;
    for (std::size_t layer = 0; end.level != start.level && layer < end.level->solidLayers.size(); ++layer)
        end.level->solidLayers[layer].forEachDifference(start.level->solidLayers[layer],
                                                        [&](Cell cell) { broken.emplace_back(layer, cell); });
    return broken;
}

void MoveCache::addEnd(Branch& branch, const HeroState& start, std::shared_ptr<HeroState> end) {
    Q_ASSERT(branch.end == noState);
    const bool changesLevel = end->level != start.level;
    BrokenTiles brokenTiles = tilesBrokenBetween(start, *end);
    branch.end = add({std::move(end), changesLevel, std::move(brokenTiles)}, branch.from);
}

void MoveCache::confirmEnd(Branch& branch, const HeroState& start, const HeroState& end) {
    if (branch.end == noState)
        return;
    const Entry& known = at(m_states, branch.end);
    const bool changesLevel = end.level != start.level;
    const bool hasSameLevel = changesLevel == known.changesLevel &&
                              (!changesLevel || (isSameApartFromTiles(*end.level, *known.state->level) &&
                                                 tilesBrokenBetween(start, end) == known.brokenTiles));
    if (!hasSameLevel || !isSameHero(end, *known.state))
        branch.end = noState;
}

std::shared_ptr<const HeroState> MoveCache::recallEnd(const Branch& branch, const HeroState& start) {
    Entry& entry = at(m_states, branch.end);
    at(m_usages, branch.end).lastSearch = m_search;
    // An earlier graph may still have this state.
    if (entry.state.use_count() > 1)
        entry.state = std::make_shared<HeroState>(*entry.state);
    if (!entry.changesLevel) {
        entry.state->level = start.level;
        return entry.state;
    }
    auto level = std::make_shared<LevelState>(*entry.state->level);
    level->solidLayers = start.level->solidLayers;
    for (const auto& [layer, cell] : entry.brokenTiles)
        level->solidLayers[layer].set(cell, 0);
    entry.state->level = std::move(level);
    return entry.state;
}

} // namespace fuseyard::platformer
