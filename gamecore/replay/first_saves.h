#pragma once

#include "gamecore/rules/content.h"

namespace fuseyard {

/// Brings a world that release 1.0 saved up to date. Where that release ran a built-in script and today's has a
/// component, the entity gets the component with the script's state, and other scripts' references lead to it.
void upgradeFirstSave(const Content& content, World& world);

} // namespace fuseyard
