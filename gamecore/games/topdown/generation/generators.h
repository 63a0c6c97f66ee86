#pragma once

#include "gamecore/generation/generator.h"

namespace fuseyard::topdown {

const generation::Generator& arenaGenerator();
const generation::Generator& defenceGenerator();

} // namespace fuseyard::topdown
