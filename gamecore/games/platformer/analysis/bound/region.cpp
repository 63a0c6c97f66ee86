#include "gamecore/games/platformer/analysis/bound/region.h"

#include "gamecore/base/indexing.h"

#include <numeric>

namespace fuseyard::platformer {
namespace {

using Run = Region::Run;

constexpr Fixed oneStep = Fixed::fromRaw(1);

/// Sorts by counting the rows first, because a row has few runs.
void sortRuns(std::vector<Run>& runs) {
    constexpr std::size_t fewRuns = 32;
    if (runs.size() <= fewRuns) {
        std::ranges::sort(runs);
        return;
    }
    const auto [top, bottom] = std::ranges::minmax(runs, {}, &Run::row);
    std::vector<std::uint32_t> ends(static_cast<std::size_t>(bottom.row - top.row + 1));
    for (const Run& run : runs)
        ++ends[static_cast<std::size_t>(run.row - top.row)];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
    std::vector<Run> sorted(runs.size());
    for (const Run& run : runs)
        sorted[ends[static_cast<std::size_t>(run.row - top.row)]++] = run;
    std::uint32_t begin = 0;
    for (const std::uint32_t end : ends) {
        std::sort(sorted.begin() + begin, sorted.begin() + end,
                  [](const Run& first, const Run& second) { return first.left < second.left; });
        begin = end;
    }
    runs = std::move(sorted);
}

/// Visits each run of `runs` together with the runs of `runsIn` its row that do not end before it begins.
template <typename RunsIn, typename Visit>
void forEachWithRow(std::span<const Run> runs, RunsIn runsIn, Visit visit) {
    std::span<const Run> others;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Run& run = runs[index];
        if (index == 0 || runs[index - 1].row != run.row)
            others = runsIn(run.row);
        while (!others.empty() && others.front().right < run.left)
            others = others.subspan(1);
        visit(run, others);
    }
}

} // namespace

Region::Region(std::vector<Run> runs) {
    sortRuns(runs);
    for (const Run& run : runs)
        append(run);
}

void Region::append(const Run& run) {
    Q_ASSERT(run.left <= run.right);
    if (!m_runs.empty() && m_runs.back().row == run.row && run.left <= m_runs.back().right + oneStep)
        m_runs.back().right = std::max(m_runs.back().right, run.right);
    else
        m_runs.push_back(run);
}

std::span<const Run> Region::runsIn(int row) const {
    if (m_runs.empty() || row < m_runs.front().row || row > m_runs.back().row)
        return {};
    if (m_rowStarts.empty())
        return std::ranges::equal_range(m_runs, row, {}, &Run::row);
    const auto index = static_cast<std::size_t>(row - m_runs.front().row);
    return {m_runs.begin() + m_rowStarts[index], m_runs.begin() + m_rowStarts[index + 1]};
}

bool Region::overlaps(int firstRow, int lastRow, Fixed left, Fixed right) const {
    for (auto run = std::ranges::lower_bound(m_runs, firstRow, {}, &Run::row);
         run != m_runs.end() && run->row <= lastRow; ++run)
        if (run->left <= right && left <= run->right)
            return true;
    return false;
}

Region Region::indexed() && {
    m_rowStarts.clear();
    for (int index = 0; index < countOf(m_runs); ++index) {
        const int rows = at(m_runs, index).row - m_runs.front().row + 1;
        m_rowStarts.resize(static_cast<std::size_t>(rows), index);
    }
    m_rowStarts.push_back(countOf(m_runs));
    return std::move(*this);
}

Region Region::widened(Fixed least, Fixed most) const {
    Q_ASSERT(least <= most);
    Region result;
    result.m_runs.reserve(m_runs.size());
    for (const Run& run : m_runs)
        result.append({run.row, run.left + least, run.right + most});
    return result;
}

Region Region::lowered(int least, int most) const {
    Q_ASSERT(least <= most);
    Region result;
    result.m_runs = m_runs;
    for (Run& run : result.m_runs)
        run.row += least;
    // Each round doubles the number of rows that a run covers.
    for (int covered = 0; covered < most - least;) {
        const int shift = std::min(covered + 1, most - least - covered);
        result = result | result.lowered(shift, shift);
        covered += shift;
    }
    return result;
}

Region Region::meets(const Region& other, int least, int most) const {
    std::vector<Run> found;
    for (std::size_t first = 0, last = 0; first < m_runs.size(); first = last) {
        const int row = m_runs[first].row;
        while (last < m_runs.size() && m_runs[last].row == row)
            ++last;
        for (int shift = least; shift <= most; ++shift) {
            const std::span<const Run> others = other.runsIn(row + shift);
            auto theirs = others.begin();
            for (std::size_t own = first; own < last && theirs != others.end();) {
                const Run common{theirs->row, std::max(m_runs[own].left, theirs->left),
                                 std::min(m_runs[own].right, theirs->right)};
                if (common.left <= common.right)
                    found.push_back(common);
                if (m_runs[own].right < theirs->right)
                    ++own;
                else
                    ++theirs;
            }
        }
    }
    return Region(std::move(found));
}

Region Region::wholeRunsOf(const Region& other) const {
    Region result;
    const auto addOverlapped = [&](const Run& run, std::span<const Run> others) {
        for (auto theirs = others.begin(); theirs != others.end() && theirs->left <= run.right; ++theirs)
            result.append(*theirs);
    };
    forEachWithRow(m_runs, [&](int row) { return other.runsIn(row); }, addOverlapped);
    return result;
}

Region operator&(const Region& first, const Region& second) {
    Region result;
    if (second.isEmpty())
        return result;
    const auto addCommon = [&](const Run& run, std::span<const Run> others) {
        for (auto theirs = others.begin(); theirs != others.end() && theirs->left <= run.right; ++theirs) {
            if (result.m_runs.empty())
                result.m_runs.reserve(first.m_runs.size() + 4);
            result.m_runs.push_back({run.row, std::max(run.left, theirs->left), std::min(run.right, theirs->right)});
        }
    };
    forEachWithRow(first.m_runs, [&](int row) { return second.runsIn(row); }, addCommon);
    return result;
}

Region operator-(const Region& first, const Region& second) {
    Region result;
    const auto addRest = [&](Run run, std::span<const Run> others) {
        for (auto theirs = others.begin(); theirs != others.end() && theirs->left <= run.right; ++theirs) {
            if (run.left < theirs->left)
                result.m_runs.push_back({run.row, run.left, theirs->left - oneStep});
            run.left = theirs->right + oneStep;
        }
        if (run.left <= run.right)
            result.m_runs.push_back(run);
    };
    forEachWithRow(first.m_runs, [&](int row) { return second.runsIn(row); }, addRest);
    return result;
}

Region operator|(const Region& first, const Region& second) {
    Region result;
    result.m_runs.reserve(first.m_runs.size() + second.m_runs.size());
    auto theirs = second.m_runs.begin();
    for (const Run& run : first.m_runs) {
        for (; theirs != second.m_runs.end() && *theirs < run; ++theirs)
            result.append(*theirs);
        result.append(run);
    }
    for (; theirs != second.m_runs.end(); ++theirs)
        result.append(*theirs);
    return result;
}

Region& Region::operator|=(const Region& other) {
    if (!other.isEmpty())
        *this = *this | other;
    return *this;
}

} // namespace fuseyard::platformer
