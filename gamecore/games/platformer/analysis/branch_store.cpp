#include "gamecore/games/platformer/analysis/branch_store.h"

namespace fuseyard::platformer {
namespace {

template <typename Item>
std::span<const Item> partOf(const std::vector<Item>& list, int first, int count) {
    return std::span(list).subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(count));
}

} // namespace

BranchStore::Branch& BranchStore::branchOf(int state, int move, int character) {
    const auto isWanted = [&](int index) {
        const Branch& branch = at(m_branches, index);
        return branch.from == state && branch.move == move && branch.character == character;
    };
    int index = m_expected;
    int last = none;
    if (!hasIndex(m_branches, index) || !isWanted(index))
        for (index = firstBranchOf(state); index != none && !isWanted(index); index = at(m_branches, index).next)
            last = index;
    if (index == none) {
        index = countOf(m_branches);
        m_branches.push_back({state, static_cast<std::int16_t>(move), static_cast<std::int8_t>(character)});
        m_firstBranches.resize(std::max(m_firstBranches.size(), static_cast<std::size_t>(state) + 1), none);
        int& link = last == none ? at(m_firstBranches, state) : at(m_branches, last).next;
        link = index;
    }
    m_expected = index + 1;
    return at(m_branches, index);
}

void BranchStore::store(Branch& branch, const MoveOutcome& outcome, const Box& area) {
    m_discarded += int{branch.cellCount > 0};
    branch.isStale = false;
    branch.area = area;
    branch.key = outcome.key;
    branch.ticks = outcome.ticks;
    branch.ticksWithMechanisms = outcome.ticksWithMechanisms;
    branch.firstCell = countOf(m_cells);
    branch.cellCount = countOf(outcome.cells);
    branch.firstTouch = countOf(m_touches);
    branch.touchCount = countOf(outcome.touches);
    m_cells.insert(m_cells.end(), outcome.cells.begin(), outcome.cells.end());
    m_ticksToCells.insert(m_ticksToCells.end(), outcome.ticksToCells.begin(), outcome.ticksToCells.end());
    m_touches.insert(m_touches.end(), outcome.touches.begin(), outcome.touches.end());
}

MoveOutcome BranchStore::outcomeOf(const Branch& branch) const {
    return {.key = branch.key,
            .ticks = branch.ticks,
            .ticksWithMechanisms = branch.ticksWithMechanisms,
            .cells = partOf(m_cells, branch.firstCell, branch.cellCount),
            .ticksToCells = partOf(m_ticksToCells, branch.firstCell, branch.cellCount),
            .touches = partOf(m_touches, branch.firstTouch, branch.touchCount)};
}

void BranchStore::removeBranchesOf(int state) {
    forEachBranchOf(state, [this](Branch& branch) {
        branch.from = none;
        ++m_discarded;
    });
    if (hasIndex(m_firstBranches, state))
        at(m_firstBranches, state) = none;
}

void BranchStore::compact() {
    if (m_discarded * 2 <= countOf(m_branches))
        return;
    BranchStore kept;
    for (const Branch& branch : m_branches) {
        if (branch.from == none)
            continue;
        Branch& copy = kept.branchOf(branch.from, branch.move, branch.character);
        kept.store(copy, outcomeOf(branch), branch.area);
        copy.isStale = branch.isStale;
        copy.end = branch.end;
    }
    *this = std::move(kept);
}

} // namespace fuseyard::platformer
