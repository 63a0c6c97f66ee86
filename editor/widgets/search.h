#pragma once

#include <QStringList>

#include <algorithm>

namespace fuseyard {

/// Whether each typed word is somewhere in the text, in any letter case.
inline bool matchesSearch(const QString& text, const QString& typed) {
    return std::ranges::all_of(typed.split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace fuseyard
