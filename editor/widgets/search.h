#pragma once

#include <QStringList>

#include <algorithm>
#include <array>

namespace fuseyard {

/// Whether each typed word is somewhere in the text, in any letter case.
inline bool matchesSearch(const QString& text, const QString& typed) {
    return std::ranges::all_of(typed.split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

/// Returns how well a name fits what was typed. 0 is the best: "lock" means Lock before Locked door before Block.
inline int searchRank(const QString& name, const QString& typed) {
    const QString wanted = typed.simplified();
    const std::array fits{name.compare(wanted, Qt::CaseInsensitive) == 0,
                          (u' ' + name).contains(u' ' + wanted, Qt::CaseInsensitive), matchesSearch(name, wanted)};
    return static_cast<int>(std::ranges::find(fits, true) - fits.begin());
}

} // namespace fuseyard
