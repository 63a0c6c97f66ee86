#pragma once

#include "gamecore/rules/hands.h"

namespace fuseyard::platformer {

const Hands& hands();

} // namespace fuseyard::platformer
