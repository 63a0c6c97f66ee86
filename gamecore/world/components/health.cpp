#include "gamecore/world/components/health.h"

namespace fuseyard {

Fields Health::fields() {
    static constexpr std::array table{
        field<&Health::current>(0, "health-left").within(0, 10000),
        field<&Health::stunnedUntil>(1, "stunned-until"),
        field<&Health::returnsAt>(2, "returns-at"),
        field<&Health::immuneUntil>(3, "special-proof-until").serverOnly(),
        field<&Health::full>(4, "health").within(1, 10000).property("Health on appearing"),
        field<&Health::returnTicks>(5, "return-ticks").within(1, ticksPerHour).property("Ticks from death to return"),
    };
    return table;
}

} // namespace fuseyard
