#include "gamecore/autotile/pattern_matcher.h"

#include "gamecore/base/indexing.h"

namespace fuseyard {

PatternMatcher::PatternMatcher(std::vector<Pattern> patterns) : m_patterns(std::move(patterns)) {
    constexpr std::size_t blockBits = blockWords * wordBits;
    m_all.resize((m_patterns.size() + blockBits - 1) / blockBits * blockWords);
    std::map<std::pair<int, int>, int> uses;
    for (std::size_t index = 0; index < m_patterns.size(); ++index) {
        m_all[index / wordBits] |= Word{1} << index % wordBits;
        for (const PatternTest& test : m_patterns[index].tests)
            ++uses[{test.offset.x, test.offset.y}];
    }
    for (const auto& [offset, count] : uses)
        m_offsets.push_back({offset.first, offset.second});
    std::ranges::stable_sort(m_offsets, std::greater(), [&](Cell offset) { return uses.at({offset.x, offset.y}); });
    for (std::size_t index = 0; index < m_offsets.size(); ++index)
        m_offsetIndices[{m_offsets[index].x, m_offsets[index].y}] = index;
}

PatternMatcher::Symbol PatternMatcher::symbolOf(const KindSet& kinds, bool isOutside) {
    const auto [entry, isNew] = m_symbols[isOutside ? 1 : 0].try_emplace(kinds, countOf(m_contents));
    const Symbol symbol = entry->second;
    if (!isNew)
        return symbol;
    m_contents.push_back({kinds, isOutside});
    for (std::size_t offset = 0; offset < m_offsets.size(); ++offset)
        m_table.insert(m_table.end(), m_all.begin(), m_all.end());
    for (std::size_t index = 0; index < m_patterns.size(); ++index)
        for (const PatternTest& test : m_patterns[index].tests)
            if (!passes(m_patterns[index], test, m_contents.back()))
                m_table[rowOf(symbol, indexOf(test.offset)) + index / wordBits] &= ~(Word{1} << index % wordBits);
    return symbol;
}

void PatternMatcher::forgetSymbols() {
    m_table.clear();
    m_contents.clear();
    m_symbols = {};
}

std::vector<int> PatternMatcher::closest(std::span<const KindSet> cells) const {
    Q_ASSERT(cells.size() == m_offsets.size());
    std::vector<int> best;
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < countOf(m_patterns); ++index) {
        const Pattern& pattern = at(m_patterns, index);
        int cost = 0;
        for (const PatternTest& test : pattern.tests)
            if (cells[indexOf(test.offset)][test.kind] == test.negated)
                cost += test.cost;
        if (cost < least)
            best.clear();
        least = std::min(least, cost);
        if (cost == least)
            best.push_back(index);
    }
    return best;
}

bool PatternMatcher::passes(const Pattern& pattern, const PatternTest& test, const Content& content) {
    if (!content.isOutside || pattern.outside == Outside::Continued)
        return content.kinds[test.kind] != test.negated;
    return pattern.outside != Outside::Unmatched && pattern.outsideKinds[test.kind] != test.negated;
}

std::size_t PatternMatcher::indexOf(Cell offset) const {
    return m_offsetIndices.at({offset.x, offset.y});
}

} // namespace fuseyard
