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

template <typename Item>
std::span<const Item> partOf(const std::vector<Item>& list, int first, int count) {
    return std::span(list).subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(count));
}

template <typename Item>
void replacePart(std::vector<Item>& list, int first, int count, std::span<const Item> items) {
    const auto gap = list.erase(list.begin() + first, list.begin() + first + count);
    list.insert(gap, items.begin(), items.end());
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
        m_usages.clear();
        m_freePlaces.clear();
        m_starts.clear();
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
        for (Branch& branch : at(m_states, parent).branches)
            branch.end = branch.end == state ? noState : branch.end;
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
        if (grown(entry.state.box(), moveFilterRange).overlaps(changed))
            entry.filtered = {};
        for (Branch& branch : entry.branches)
            branch.isStale |= branch.area.overlaps(changed);
    }
}

int MoveCache::add(Entry entry, int parent) {
    if (m_freePlaces.empty()) {
        m_freePlaces.push_back(countOf(m_states));
        m_states.emplace_back();
        m_usages.emplace_back();
    }
    const int state = m_freePlaces.back();
    m_freePlaces.pop_back();
    at(m_usages, state) = {m_search, parent, grown(entry.state.box(), moveFilterRange)};
    at(m_states, state) = std::move(entry);
    return state;
}

int MoveCache::startAt(const HeroState& state) {
    for (const int start : m_starts) {
        const HeroState& known = at(m_states, start).state;
        if (isSameHero(known, state) && isSameApartFromTiles(*known.level, *state.level)) {
            at(m_usages, start).lastSearch = m_search;
            return start;
        }
    }
    return m_starts.emplace_back(add({state}, noState));
}

void MoveCache::store(int state, Branch& branch, const MoveOutcome& outcome, const Box& area) {
    Entry& entry = at(m_states, state);
    replacePart(entry.cells, branch.firstCell, branch.cellCount, outcome.cells);
    replacePart(entry.ticksToCells, branch.firstCell, branch.cellCount, outcome.ticksToCells);
    replacePart(entry.touches, branch.firstTouch, branch.touchCount, outcome.touches);
    const int moreCells = countOf(outcome.cells) - std::exchange(branch.cellCount, countOf(outcome.cells));
    const int moreTouches = countOf(outcome.touches) - std::exchange(branch.touchCount, countOf(outcome.touches));
    for (Branch& later : std::span(&branch + 1, entry.branches.data() + entry.branches.size())) {
        later.firstCell += moreCells;
        later.firstTouch += moreTouches;
    }
    branch.key = outcome.key;
    branch.ticks = outcome.ticks;
    branch.ticksWithMechanisms = outcome.ticksWithMechanisms;
    branch.isStale = false;
    branch.area = area;
    at(m_usages, state).area = united(at(m_usages, state).area, area);
}

MoveOutcome MoveCache::outcomeOf(int state, const Branch& branch) const {
    const Entry& entry = at(m_states, state);
    return {.key = branch.key,
            .ticks = branch.ticks,
            .ticksWithMechanisms = branch.ticksWithMechanisms,
            .cells = partOf(entry.cells, branch.firstCell, branch.cellCount),
            .ticksToCells = partOf(entry.ticksToCells, branch.firstCell, branch.cellCount),
            .touches = partOf(entry.touches, branch.firstTouch, branch.touchCount)};
}

MoveCache::Branch& MoveCache::branchOf(int state, int move, int character) {
    Entry& entry = at(m_states, state);
    for (Branch& branch : entry.branches)
        if (branch.move == move && branch.character == character)
            return branch;
    return entry.branches.emplace_back(Branch{.move = static_cast<std::int16_t>(move),
                                              .character = static_cast<std::int8_t>(character),
                                              .firstCell = countOf(entry.cells),
                                              .firstTouch = countOf(entry.touches)});
}

MoveCache::BrokenTiles MoveCache::tilesBrokenBetween(const HeroState& start, const HeroState& end) {
    BrokenTiles broken;
    for (std::size_t layer = 0; end.level != start.level && layer < end.level->solidLayers.size(); ++layer)
        end.level->solidLayers[layer].forEachDifference(start.level->solidLayers[layer],
                                                        [&](Cell cell) { broken.emplace_back(layer, cell); });
    return broken;
}

void MoveCache::addEnd(int state, Branch& branch, const HeroState& start, const HeroState& end) {
    Q_ASSERT(branch.end == noState);
    branch.end = add(
        {.state = end, .changesLevel = end.level != start.level, .brokenTiles = tilesBrokenBetween(start, end)}, state);
}

void MoveCache::confirmEnd(Branch& branch, const HeroState& start, const HeroState& end) {
    if (branch.end == noState)
        return;
    const Entry& known = at(m_states, branch.end);
    const bool changesLevel = end.level != start.level;
    const bool hasSameLevel =
        changesLevel == known.changesLevel && (!changesLevel || (isSameApartFromTiles(*end.level, *known.state.level) &&
                                                                 tilesBrokenBetween(start, end) == known.brokenTiles));
    if (!hasSameLevel || !isSameHero(end, known.state))
        branch.end = noState;
}

void MoveCache::recallEnd(const Branch& branch, const HeroState& start, HeroState& end) {
    const Entry& entry = at(m_states, branch.end);
    at(m_usages, branch.end).lastSearch = m_search;
    end = entry.state;
    if (!entry.changesLevel) {
        end.level = start.level;
        return;
    }
    auto level = std::make_shared<LevelState>(*end.level);
    level->solidLayers = start.level->solidLayers;
    for (const auto& [layer, cell] : entry.brokenTiles)
        level->solidLayers[layer].set(cell, 0);
    end.level = std::move(level);
}

} // namespace fuseyard::platformer
