#include "gamecore/games/platformer/enemy_components.h"

namespace fuseyard::platformer {

Fields Flying::fields() {
    static constexpr std::array table{
        field<&Flying::bob>(0, "bob").within(0, 256).property("Units that it rises and sinks as it hovers"),
        field<&Flying::swoopRange>(1, "swoop-range")
            .within(0, 1024)
            .property("It swoops at players this near to its range. With 0 it never does"),
    };
    return table;
}

Fields Hopping::fields() {
    static constexpr std::array table{
        field<&Hopping::hopsAt>(0, "hops-at"),
        field<&Hopping::hopSpeed>(1, "hop-speed").within(1, 24).property("Upward speed as a hop begins"),
        field<&Hopping::restTicks>(2, "hop-rest-ticks")
            .within(1, ticksPerHour)
            .property("Ticks on the ground between hops"),
    };
    return table;
}

Fields Shooting::fields() {
    static constexpr std::array table{
        field<&Shooting::firesAt>(0, "fires-at"),
        field<&Shooting::firedAt>(1, "fired-at"),
        field<&Shooting::range>(2, "shot-range").within(0, 2048).property("It shoots at players this near"),
        field<&Shooting::restTicks>(3, "shot-rest-ticks").within(1, ticksPerHour).property("Ticks between shots"),
        field<&Shooting::shotSpeed>(4, "shot-speed").within(1, 24).property("Units a tick"),
        field<&Shooting::shotDamage>(5, "shot-damage").within(0, 10000).property("Damage dealt by a shot"),
        field<&Shooting::aims>(6, "aims").property("Whether it aims up and down too"),
    };
    return table;
}

Fields Shielded::fields() {
    static constexpr std::array table{
        field<&Shielded::turnsAt>(0, "turns-at").serverOnly(),
        field<&Shielded::turnTicks>(1, "turn-ticks")
            .within(0, ticksPerHour)
            .property("Ticks until it turns to a player behind it"),
    };
    return table;
}

Fields Boss::fields() {
    static constexpr std::array table{
        field<&Boss::state>(0, "state").within(0, 5),
        field<&Boss::attack>(1, "attack").within(0, 2),
        field<&Boss::stateEndsAt>(2, "state-ends-at"),
        field<&Boss::phase>(3, "phase").within(0, 4),
        field<&Boss::attacksMade>(4, "attacks-made").within(0, 1e9).serverOnly(),
        field<&Boss::title>(5, "title").as(FieldType::Text).property("The name above its health bar"),
        field<&Boss::phases>(6, "phases").within(1, 5).property("Into how many phases its health is divided"),
        field<&Boss::wakeRange>(7, "wake-range").within(0, 4096).property("It fights players this near to its range"),
        field<&Boss::warningTicks>(8, "warning-ticks")
            .within(10, 600)
            .property("Ticks for which it announces an attack"),
        field<&Boss::restTicks>(9, "boss-rest-ticks").within(1, ticksPerHour).property("Ticks between its attacks"),
        field<&Boss::gate>(10, "gate").as(FieldType::Link).property("The gate that its defeat opens"),
    };
    return table;
}

Fields EnemyShot::fields() {
    static constexpr std::array table{
        field<&EnemyShot::expiresAt>(0, "expires-at").serverOnly(),
        field<&EnemyShot::damage>(1, "damage").within(0, 10000).serverOnly(),
    };
    return table;
}

} // namespace fuseyard::platformer
