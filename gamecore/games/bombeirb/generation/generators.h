#pragma once

#include "gamecore/generation/generator.h"

namespace fuseyard::bombeirb {

const generation::Generator& campaignGenerator();
const generation::Generator& versusGenerator();
const generation::Generator& teamVersusGenerator();

} // namespace fuseyard::bombeirb
