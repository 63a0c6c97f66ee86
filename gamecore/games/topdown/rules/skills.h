#pragma once

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/settings.h"
#include "gamecore/map/settings.h"
#include "gamecore/world/entity.h"

/// Experience, levels and what skills are worth.
namespace fuseyard::topdown {

/// Points, money and experience stop at this value.
inline constexpr int maxEarnings = 1'000'000'000;

/// The level that a player's experience has earned, from 1.
int levelOf(const Pilot& pilot);
/// The experience at which a level begins. Returns nothing past the last level.
std::optional<int> experienceFor(int level);
int unspentPoints(const TopdownSettings& settings, const Pilot& pilot);

/// The damage of a missile or a needle, or the percentage of its speed that a monster keeps on ice.
int effectOf(const TopdownSettings& settings, Skill skill, int level);
/// What it costs to lay a trap. A missile is free.
int priceOf(const TopdownSettings& settings, Skill skill);

/// What a player keeps between matches: experience, skills and the best score.
Career saveCareer(const Entity& player);
/// Restores a career. Skills that its experience has not earned are left out.
void loadCareer(const TopdownSettings& settings, const Career& career, Pilot& pilot);

} // namespace fuseyard::topdown
