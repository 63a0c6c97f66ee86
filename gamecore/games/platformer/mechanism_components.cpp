#include "gamecore/games/platformer/mechanism_components.h"

namespace fuseyard::platformer {

Fields Key::fields() {
    static constexpr std::array table{
        field<&Key::state>(0, "state").within(0, 2),
        field<&Key::colour>(1, "colour").oneOf(colourNames).property("It opens one lock of this colour"),
    };
    return table;
}

Fields Lock::fields() {
    static constexpr std::array table{
        field<&Lock::open>(0, "open"),
        field<&Lock::colour>(1, "colour").oneOf(colourNames).property("It takes one key of this colour"),
    };
    return table;
}

Fields Crate::fields() {
    static constexpr std::array table{
        field<&Crate::pushSpeed>(0, "push-speed").within(0.25, 4).property("Units a tick while it is pushed"),
    };
    return table;
}

Fields Switch::fields() {
    static constexpr std::array table{
        field<&Switch::on>(0, "on"),
        field<&Switch::touchingHeroes>(1, "touching-heroes"),
        field<&Switch::resetsAt>(2, "resets-at"),
        field<&Switch::gate>(3, "switch.gate").as(FieldType::Link).property("The gate that it opens and shuts"),
        field<&Switch::resetTicks>(4, "switch.resetTicks")
            .within(0, ticksPerHour)
            .property("Ticks until it springs back, or 0 for never"),
        field<&Switch::colour>(5, "colour")
            .oneOf(colourNames)
            .property("Without a gate, it flips the on/off blocks of this colour"),
    };
    return table;
}

Fields Plate::fields() {
    static constexpr std::array table{
        field<&Plate::pressed>(0, "pressed"),
        field<&Plate::releasesAt>(1, "releases-at"),
        field<&Plate::gate>(2, "gate").as(FieldType::Link).property("The gate that it holds open"),
        field<&Plate::colour>(3, "colour")
            .oneOf(colourNames)
            .property("Without a gate, it flips the on/off blocks of this colour"),
        field<&Plate::holdTicks>(4, "hold-ticks")
            .within(0, ticksPerHour)
            .property("Ticks for which it stays down once it is empty"),
    };
    return table;
}

Fields Gate::fields() {
    static constexpr std::array table{
        field<&Gate::open>(0, "gate.open").property("Whether it is open"),
        field<&Gate::passable>(1, "passable"),
    };
    return table;
}

Fields OnOffBlock::fields() {
    static constexpr std::array table{
        field<&OnOffBlock::colour>(0, "colour")
            .oneOf(colourNames)
            .property("The levers and plates of this colour flip it"),
        field<&OnOffBlock::solidAtFirst>(1, "solid").property("Whether it is solid until it is flipped"),
    };
    return table;
}

Fields Teleporter::fields() {
    static constexpr std::array table{
        field<&Teleporter::target>(0, "teleporter.target").as(FieldType::Link).property("Where players come out"),
    };
    return table;
}

Fields Crumble::fields() {
    static constexpr std::array table{
        field<&Crumble::fallsAt>(0, "falls-at"),
        field<&Crumble::returnsAt>(1, "returns-at"),
        field<&Crumble::holdTicks>(2, "crumble.holdTicks")
            .within(0, ticksPerHour)
            .property("Ticks from a touch until it gives way"),
        field<&Crumble::returnTicks>(3, "crumble.returnTicks")
            .within(0, ticksPerHour)
            .property("Ticks until it comes back"),
    };
    return table;
}

Fields Door::fields() {
    static constexpr std::array table{
        field<&Door::target>(0, "target").as(FieldType::Link).property("The door at the other end, on any level"),
        field<&Door::oneWay>(1, "one-way").property("Whether the other door does not lead back"),
    };
    return table;
}

} // namespace fuseyard::platformer
