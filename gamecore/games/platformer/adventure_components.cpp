#include "gamecore/games/platformer/adventure_components.h"

#include "gamecore/base/limits.h"

namespace fuseyard::platformer {

Fields Adventure::fields() {
    static constexpr std::array table{
        field<&Adventure::exit>(0, "exit"),
        field<&Adventure::leavesAt>(1, "leaves-at"),
        field<&Adventure::entrance>(2, "entrance"),
        field<&Adventure::enteredAt>(3, "entered-at"),
        field<&Adventure::hasDoubleJump>(4, "double-jump"),
        field<&Adventure::hasWallJump>(5, "wall-jump"),
        field<&Adventure::deaths>(6, "deaths"),
        field<&Adventure::continues>(7, "continues"),
    };
    return table;
}

Fields Secret::fields() {
    static constexpr std::array table{
        field<&Secret::found>(0, "found"),
        field<&Secret::layer>(1, "layer").within(0, limits::layers - 1),
    };
    return table;
}

} // namespace fuseyard::platformer
