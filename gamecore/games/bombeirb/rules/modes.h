#pragma once

#include "gamecore/rules/mode.h"

namespace fuseyard::bombeirb {

const Mode& campaignMode();
const Mode& versusMode();

} // namespace fuseyard::bombeirb
