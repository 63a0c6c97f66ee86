#pragma once

#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {

/// What the platformer's modes for two teams share: a clock, and teams that are kept even.
class TeamMode : public PlatformerMode {
public:
    using PlatformerMode::PlatformerMode;

    bool usesGoals() const override { return false; }
    Tick duration(const Settings& settings) const override { return configuredDuration(settings); }
    /// A living hero starts again at its new team's spawn points.
    void onTeamChanged(TickContext& context, Entity& player) const override;
    void advance(TickContext& context) const override;
};

} // namespace fuseyard::platformer
