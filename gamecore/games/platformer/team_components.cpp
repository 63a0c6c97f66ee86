#include "gamecore/games/platformer/team_components.h"

namespace fuseyard::platformer {

Fields TeamFlag::fields() {
    static constexpr std::array table{
        field<&TeamFlag::team>(0, "team").oneOf(teamNames).within(1, 2),
        field<&TeamFlag::carrier>(1, "carrier"),
        field<&TeamFlag::returnsAt>(2, "returns-at"),
        field<&TeamFlag::homeX>(3, "home-x"),
        field<&TeamFlag::homeY>(4, "home-y"),
    };
    return table;
}

} // namespace fuseyard::platformer
