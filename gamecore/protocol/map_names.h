#pragma once

#include <QString>

namespace fuseyard::protocol {

/// A map that a player has submitted is named "AUTHOR/MAP" on the server, so that it can replace nobody else's.
inline QString submittedMapName(const QString& author, const QString& map) {
    return author + u'/' + map.simplified().replace(u'/', u'-');
}

/// Returns an empty text for one of the host's own maps.
inline QString authorOfMap(const QString& name) {
    return name.left(std::max<qsizetype>(0, name.lastIndexOf(u'/')));
}

} // namespace fuseyard::protocol
