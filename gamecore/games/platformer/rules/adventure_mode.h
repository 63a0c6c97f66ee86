#pragma once

#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {

/// The players cross the map's levels as a team, with a few lives each. They are always on one level together. All
/// levels are in the world from the start, so each keeps its state while they are away.
class AdventureMode final : public PlatformerMode {
public:
    AdventureMode();

    bool usesGoals() const override { return true; }
    bool spansLevels() const override { return true; }
    bool hasFriendlyFire() const override { return false; }
    bool suits(const Map& map) const override;
    bool mayRespawn(const Entity& hero) const override;

    void onPopulated(TickContext& context) const override;
    void onJoin(TickContext& context, Entity& hero) const override;
    void onDeath(TickContext& context, Entity& fighter, PlayerId killer) const override;
    void onItemTaken(TickContext& context, Entity& item, Entity& hero) const override;
    void onGoal(TickContext& context, const Entity& goal, Entity& hero) const override;
    void onDoorToAnotherLevel(TickContext& context, const Entity& door) const override;
    void enterLevel(TickContext& context) const override;
    void advance(TickContext& context) const override;

    bool hasTitleCards() const override { return true; }
    bool canContinue() const override { return true; }
    void continueMatch(TickContext& context) const override;
};

} // namespace fuseyard::platformer
