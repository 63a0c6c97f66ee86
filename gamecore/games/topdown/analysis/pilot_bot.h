#pragma once

#include "gamecore/analysis/bots.h"

namespace fuseyard::topdown {

/// Makes a bot for either mode. `content` must outlive it.
std::unique_ptr<Bot> makePilotBot(const Content& content, Strength strength, std::uint32_t seed);

} // namespace fuseyard::topdown
