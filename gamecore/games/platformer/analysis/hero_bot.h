#pragma once

#include "gamecore/games/platformer/analysis/hero_navigation.h"

namespace fuseyard::platformer {

/// Returns a bot that heads for the exit, or in a level without one collects items and fights. `navigation` must
/// outlive it.
std::unique_ptr<Bot> makeHeroBot(const HeroNavigation& navigation, Strength strength, std::uint32_t seed);

} // namespace fuseyard::platformer
