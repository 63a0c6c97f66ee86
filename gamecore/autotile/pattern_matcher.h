#pragma once

#include "gamecore/map/tile_rules.h"

#include <bitset>
#include <unordered_map>

namespace fuseyard {

/// The kinds that one cell belongs to, with a bit for each. Whoever makes the patterns says what the bits mean.
using KindSet = std::bitset<256>;

/// One condition of a Pattern.
struct PatternTest {
    Cell offset = {};
    std::size_t kind = 0; ///< A bit of a KindSet.
    bool negated = false;
    int cost = 1; ///< What failing it adds to the distance in `PatternMatcher::closest`.
};

/// Conditions on the cells around one cell.
struct Pattern {
    std::vector<PatternTest> tests = {};
    Outside outside = Outside::Continued;
    KindSet outsideKinds = {}; ///< What lies outside, unless that is continued or unmatched.
};

/// Tests many patterns at once. Rule layers, terrain brushes and the edges of built-in tiles all choose tiles with it.
///
/// Each distinct content of a cell gets a number, its symbol. For each symbol, and each offset that any pattern tests,
/// a table has a bit for every pattern that accepts that symbol there. The patterns that match are then the AND of one
/// row for each offset. So the time depends on the size of the patterns, and only by one word in 64 on their number.
class PatternMatcher {
public:
    using Symbol = int;
    using Word = std::uint64_t;
    static constexpr std::size_t wordBits = 64;
    /// Rows are padded to whole blocks of words, and a block stays in registers while it meets all offsets.
    static constexpr std::size_t blockWords = 4;

    PatternMatcher() = default;
    explicit PatternMatcher(std::vector<Pattern> patterns);

    /// For a cell outside the level, `kinds` are those of the nearest cell inside.
    Symbol symbolOf(const KindSet& kinds, bool isOutside = false);
    std::size_t symbolCount() const { return m_contents.size(); }
    /// Frees the table. All symbols become invalid.
    void forgetSymbols();

    /// The offsets that any pattern tests, with the most tested first.
    const std::vector<Cell>& offsets() const { return m_offsets; }
    std::size_t wordCount() const { return m_all.size(); }

    /// Sets the bit of each pattern that matches in `matches`, which must have `wordCount` words. `symbolAt` gets an
    /// index into `offsets`. Returns false if none matches.
    template <class SymbolAt>
    bool match(SymbolAt symbolAt, std::span<Word> matches) const {
        Q_ASSERT(matches.size() == wordCount());
        Word any = 0;
        for (std::size_t first = 0; first < matches.size(); first += blockWords) {
            std::array<Word, blockWords> block;
            std::copy_n(&m_all[first], blockWords, block.begin());
            for (std::size_t offset = 0; offset < m_offsets.size(); ++offset) {
                const Word* row = &m_table[rowOf(symbolAt(offset), offset) + first];
                block = {block[0] & row[0], block[1] & row[1], block[2] & row[2], block[3] & row[3]};
            }
            std::ranges::copy(block, &matches[first]);
            any |= block[0] | block[1] | block[2] | block[3];
        }
        return any != 0;
    }

    /// Returns the indices of the patterns whose failed tests cost the least. `cells` has the kinds at each of
    /// `offsets`.
    std::vector<int> closest(std::span<const KindSet> cells) const;

private:
    struct Content {
        KindSet kinds;
        bool isOutside = false;
    };

    static bool passes(const Pattern& pattern, const PatternTest& test, const Content& content);
    std::size_t indexOf(Cell offset) const;
    std::size_t rowOf(Symbol symbol, std::size_t offset) const {
        return (static_cast<std::size_t>(symbol) * m_offsets.size() + offset) * m_all.size();
    }

    std::vector<Pattern> m_patterns;
    std::vector<Cell> m_offsets;
    std::map<std::pair<int, int>, std::size_t> m_offsetIndices;
    std::vector<Word> m_all; ///< A bit for each pattern.
    std::vector<Word> m_table;
    std::vector<Content> m_contents;                              ///< By symbol.
    std::array<std::unordered_map<KindSet, Symbol>, 2> m_symbols; ///< Those inside the level, and those outside.
};

} // namespace fuseyard
