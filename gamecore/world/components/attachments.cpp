#include "gamecore/world/components/attachments.h"

#include "gamecore/base/limits.h"

namespace fuseyard {

Fields Appearance::fields() {
    static constexpr std::array table{
        field<&Appearance::art>(0, "art").within(0, limits::assetNames),
        field<&Appearance::since>(1, "since").within(0, 1e9),
        field<&Appearance::hidden>(2, "hidden"),
        field<&Appearance::opacity>(3, "opacity").within(0, 100),
        field<&Appearance::rotation>(4, "rotation").within(0, stepsPerTurn - 1),
        field<&Appearance::scale>(5, "scale").within(0, largestScale),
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
        field<&Emitter::volume>(2, "volume")
            .within(0, 100)
            .property("Of its loop and of the sounds that scripts start, in percent"),
        field<&Emitter::paused>(3, "paused"),
    };
    return table;
}

Fields Physics::fields() {
    static constexpr std::array table{
        field<&Physics::gravity>(0, "gravity").within(-16, 16).property("Falling speed gained a tick"),
        field<&Physics::collides>(1, "collides").property("Walls stop it"),
        field<&Physics::mass>(2, "mass").within(0, 10'000).property("Above 0, it pushes other bodies and is pushed"),
        field<&Physics::friction>(3, "friction").within(0, 1).property("Share of its speed lost in a tick of sliding"),
        field<&Physics::bounce>(4, "bounce").within(0, 1).property("Share of its speed with which it rebounds"),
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
