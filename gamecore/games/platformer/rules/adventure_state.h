#pragma once

#include "gamecore/games/platformer/adventure_components.h"
#include "gamecore/rules/content.h"

namespace fuseyard::platformer {

/// How long play waits while a level's title card is shown.
inline constexpr Tick titleCardTicks = 150;

/// These return null for a world that is not an adventure's.
const Adventure* findAdventure(const World& world);
Adventure* findAdventure(World& world);

/// Returns the level to which a goal leads, or nothing if reaching it wins the adventure.
std::optional<int> levelAfter(const Content& content, const Entity& goal);

/// What the players have found, and what there is to find.
struct AdventureSummary {
    int coins = 0;
    int allCoins = 0;
    int secrets = 0;
    int allSecrets = 0;

    bool operator==(const AdventureSummary&) const = default;
};

/// Counts on one level, or on all.
AdventureSummary summaryOf(const World& world, std::optional<int> level = {});

} // namespace fuseyard::platformer
