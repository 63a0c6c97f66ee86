#include "gamecore/world/components/plane.h"

#include "gamecore/base/limits.h"

namespace fuseyard {

Fields Plane::fields() {
    static constexpr std::array table{field<&Plane::layersBehind>(0, "layers-behind").within(0, limits::layers)};
    return table;
}

} // namespace fuseyard
