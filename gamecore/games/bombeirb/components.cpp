#include "gamecore/games/bombeirb/components.h"

#include "gamecore/base/limits.h"

namespace fuseyard::bombeirb {

Fields Walker::fields() {
    static constexpr std::array table{
        field<&Walker::x>(0, "cell-x").within(0, limits::levelSide),
        field<&Walker::y>(1, "cell-y").within(0, limits::levelSide),
        field<&Walker::arrivesAt>(2, "arrives-at"),
    };
    return table;
}

Fields Bomber::fields() {
    static constexpr std::array table{
        field<&Bomber::queued>(0, "queued").within(0, static_cast<double>(Actions::All)),
        field<&Bomber::pushing>(1, "pushing"),
        field<&Bomber::invulnerableUntil>(2, "invulnerable-until"),
        field<&Bomber::lives>(3, "lives"),
        field<&Bomber::bombs>(4, "bombs"),
        field<&Bomber::range>(5, "range"),
        field<&Bomber::diedAt>(6, "fell-at"),
        field<&Bomber::kicks>(7, "kicks"),
        field<&Bomber::speed>(8, "speed").within(0, topSpeed),
        field<&Bomber::hasShield>(9, "shield"),
        field<&Bomber::remoteBombs>(10, "remote-bombs"),
        field<&Bomber::pierces>(11, "pierces"),
        field<&Bomber::cursedUntil>(12, "cursed-until"),
        field<&Bomber::passesCurseAt>(13, "passes-curse-at").serverOnly(),
        field<&Bomber::hauntsAt>(14, "haunts-at"),
    };
    return table;
}

Fields Monster::fields() {
    static constexpr std::array table{field<&Monster::stepsAt>(0, "steps-at").serverOnly()};
    return table;
}

Fields Bomb::fields() {
    static constexpr std::array table{
        field<&Bomb::owner>(0, "owner"),
        field<&Bomb::range>(1, "range"),
        field<&Bomb::explodesAt>(2, "explodes-at"),
        field<&Bomb::isRemote>(3, "remote"),
        field<&Bomb::pierces>(4, "pierces"),
    };
    return table;
}

Fields Flame::fields() {
    static constexpr std::array table{field<&Flame::endsAt>(0, "ends-at"),
                                      field<&Flame::owner>(1, "owner").serverOnly()};
    return table;
}

} // namespace fuseyard::bombeirb
