#include "gamecore/world/components/solids.h"

namespace fuseyard {

Fields Home::fields() {
    static constexpr std::array table{field<&Home::x>(0, "home-x"), field<&Home::y>(1, "home-y")};
    return table;
}

Fields Mover::fields() {
    static constexpr std::array table{
        field<&Mover::travelX>(0, "travel-x").within(-8192, 8192).property("Units to the far end, rightwards"),
        field<&Mover::travelY>(1, "travel-y").within(-8192, 8192).property("Units to the far end, downwards"),
        field<&Mover::travelTicks>(2, "travel-ticks")
            .within(10, ticksPerHour)
            .property("Ticks from one end to the other, or once round a loop"),
        field<&Mover::path>(3, "path")
            .as(FieldType::Path)
            .property("The points that it passes, in place of one far end"),
        field<&Mover::loops>(4, "loops").property("Whether it goes round its path instead of turning back"),
        field<&Mover::headStart>(5, "head-start")
            .within(0, ticksPerHour)
            .property("Ticks of its trip that it skips at first"),
        field<&Mover::carries>(6, "carries"),
    };
    return table;
}

} // namespace fuseyard
