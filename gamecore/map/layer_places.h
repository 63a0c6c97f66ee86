#pragma once

#include <QString>

namespace fuseyard {

/// Returns the value of `LayerGroup::behind` for an empty group that lies directly behind an object layer.
inline QString behindObjectLayer(const QString& id) {
    return "objects:" + id;
}

} // namespace fuseyard
