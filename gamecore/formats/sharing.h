#pragma once

#include "gamecore/map/assets.h"

namespace fuseyard {

/// The map's property by which its author asks that players keep no copy of it, and the value that does so.
inline constexpr auto savingKey = "saving";
inline constexpr auto savingForbidden = "forbidden";

/// Whether someone who has played the map may take it out of a match or a recording.
inline bool playersMaySave(const Map& map) {
    return propertyOf(map.properties, savingKey)
               .trimmed()
               .compare(QLatin1String(savingForbidden), Qt::CaseInsensitive) != 0;
}

} // namespace fuseyard
