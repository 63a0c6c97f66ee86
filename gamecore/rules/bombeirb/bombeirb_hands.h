#pragma once

#include "gamecore/rules/hands.h"

namespace fuseyard::bombeirb {

const Hands& hands();

} // namespace fuseyard::bombeirb
