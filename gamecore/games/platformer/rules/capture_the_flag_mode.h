#pragma once

#include "gamecore/games/platformer/rules/team_mode.h"

namespace fuseyard::platformer {

/// Each team tries to carry the other's flag to its own, which must be at home for that.
class CaptureTheFlagMode final : public TeamMode {
public:
    CaptureTheFlagMode();

    bool suits(const Map& map) const override;
    bool includes(const Entity& object) const override;
    void onPopulated(TickContext& context) const override;
    void advance(TickContext& context) const override;
    const Entity* botObjective(const World& world, const Entity& bot) const override;
};

} // namespace fuseyard::platformer
