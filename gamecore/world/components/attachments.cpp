#include "gamecore/world/components/attachments.h"

#include "gamecore/base/limits.h"

namespace fuseyard {

Fields Appearance::fields() {
    static constexpr std::array table{
        field<&Appearance::art>(0, "art").within(0, limits::assetNames),
        field<&Appearance::since>(1, "since").within(0, 1e9),
        field<&Appearance::hidden>(2, "hidden"),
        field<&Appearance::opacity>(3, "opacity").within(0, 100),
    };
    return table;
}

Fields Light::fields() {
    static constexpr std::array table{
        field<&Light::radius>(0, "radius").within(0, 2048).property("How far it shines on a dark level"),
        field<&Light::colour>(1, "colour").asColour().property("Its tint"),
    };
    return table;
}

Fields Emitter::fields() {
    static constexpr std::array table{
        field<&Emitter::sound>(0, "sound").within(0, limits::assetNames),
        field<&Emitter::loop>(1, "loop").property("Plays all the time. Otherwise only when a script says so"),
        field<&Emitter::volume>(2, "volume").within(0, 100).property("Of the loop, in percent"),
    };
    return table;
}

Fields Physics::fields() {
    static constexpr std::array table{
        field<&Physics::gravity>(0, "gravity").within(-16, 16).property("Falling speed gained a tick"),
        field<&Physics::collides>(1, "collides").property("Walls stop it"),
    };
    return table;
}

Fields Child::fields() {
    static constexpr std::array table{
        field<&Child::parent>(0, "parent"),
        field<&Child::x>(1, "x"),
        field<&Child::y>(2, "y"),
    };
    return table;
}

} // namespace fuseyard
