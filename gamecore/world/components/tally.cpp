#include "gamecore/world/components/tally.h"

namespace fuseyard {

Fields Tally::fields() {
    static constexpr std::array table{
        field<&Tally::kills>(0, "kills"),
        field<&Tally::monsters>(1, "monsters"),
        field<&Tally::deaths>(2, "deaths"),
        field<&Tally::accidents>(3, "accidents"),
        field<&Tally::pickups>(4, "pickups"),
        field<&Tally::streak>(5, "streak").serverOnly(),
        field<&Tally::bestStreak>(6, "best-streak"),
        field<&Tally::knockedOutBy>(7, "knocked-out-by"),
    };
    return table;
}

} // namespace fuseyard
