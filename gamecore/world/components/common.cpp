#include "gamecore/world/components/common.h"

#include "gamecore/base/limits.h"

namespace fuseyard {

Fields Body::fields() {
    static constexpr std::array table{
        field<&Body::x>(0, "x"),
        field<&Body::y>(1, "y"),
        field<&Body::vx>(2, "vx").within(-1024, 1024),
        field<&Body::vy>(3, "vy").within(-1024, 1024),
        field<&Body::grounded>(4, "grounded"),
        field<&Body::facing>(5, "facing").within(0, 3),
        field<&Body::height>(6, "height").within(0, limits::coordinate),
        field<&Body::width>(7, "width").within(0, limits::coordinate),
        field<&Body::level>(8, "level").within(0, limits::levels - 1),
        field<&Body::origin>(9, "origin").within(0, limits::entities).serverOnly(),
    };
    return table;
}

Fields Player::fields() {
    constexpr auto allActions = static_cast<double>(Actions::All);
    static constexpr std::array table{
        field<&Player::held>(0, "held").within(0, allActions).serverOnly(),
        field<&Player::pressed>(1, "pressed").within(0, allActions).serverOnly(),
        field<&Player::points>(2, "points"),
        field<&Player::out>(3, "out"),
        field<&Player::finishedAt>(4, "finished-at"),
        field<&Player::id>(5, "id").within(0, 1e9),
        field<&Player::invincible>(6, "invincible"),
        field<&Player::endlessAmmunition>(7, "endless-ammunition"),
        field<&Player::released>(8, "released").within(0, allActions).serverOnly(),
        field<&Player::aim>(9, "aim").within(0, fullTurn - 1),
        field<&Player::team>(10, "team").oneOf(teamNames),
        field<&Player::colour>(11, "colour").within(0, limits::players - 1),
        field<&Player::protectedUntil>(12, "protected-until"),
    };
    return table;
}

Fields LinkTarget::fields() {
    static constexpr std::array table{field<&LinkTarget::key>(0, "key")};
    return table;
}

Fields Spawn::fields() {
    static constexpr std::array table{field<&Spawn::campaignStart>(0, "campaign-start"),
                                      field<&Spawn::team>(1, "team").oneOf(teamNames)};
    return table;
}

} // namespace fuseyard
