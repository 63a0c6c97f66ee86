#pragma once

#include "gamecore/games/bombeirb/formats/level_file.h"

namespace fuseyard::bombeirb {

/// The parts of a level's text, before any of them is checked.
struct LevelLayout {
    std::optional<GridSize> size;
    std::optional<Cell> arrival;
    std::span<const TextLine> rows;
    bool hexadecimal = false;
};

/// Splits a level into its header and its rows. `lines` must outlive the layout.
LevelLayout layoutOf(const std::vector<TextLine>& lines);

/// Visits each word of a row with its value, which is -1 for a word that is not a number. Returns how many words there
/// are.
template <typename Visit>
int forEachWord(const LevelLayout& layout, const TextLine& row, Visit visit) {
    const auto separates = [&](QChar c) { return c.isSpace() || c == u',' || c == u';' || c == u'_'; };
    int words = 0;
    const auto end = row.text.cend();
    for (auto first = std::find_if_not(row.text.cbegin(), end, separates); first != end; ++words) {
        const auto last = std::find_if(first, end, separates);
        const QStringView word(first, last);
        bool valid = false;
        const qlonglong value = word.toLongLong(&valid, layout.hexadecimal ? 16 : 10);
        visit(word, valid && first->isLetterOrNumber() ? value : -1);
        first = std::find_if_not(last, end, separates);
    }
    return words;
}

int wordsIn(const LevelLayout& layout, const TextLine& row);

} // namespace fuseyard::bombeirb
