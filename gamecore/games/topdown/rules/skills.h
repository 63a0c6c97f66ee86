#pragma once

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/settings.h"
#include "gamecore/map/settings.h"
#include "gamecore/world/entity.h"

/// Experience, levels and what skills are worth.
namespace fuseyard::topdown {

/// From 1.
int levelOf(const Pilot& pilot);
/// Where a level begins. Nothing past the last.
std::optional<int> experienceFor(int level);
int unspentPoints(const TopdownSettings& settings, const Pilot& pilot);

/// The damage of a missile or a needle; the percent of its speed that ice leaves a monster.
int effectOf(const TopdownSettings& settings, Skill skill, int level);

Career careerOf(const Entity& player);
/// Skills that the career's experience has not earned are left out.
void resumeCareer(const TopdownSettings& settings, const Career& career, Pilot& pilot);

} // namespace fuseyard::topdown
