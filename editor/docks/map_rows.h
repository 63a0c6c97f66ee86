#pragma once

#include "editor/docks/property_rows.h"

namespace fuseyard {

/// Returns the rows of the Properties panel for the map, its current level and layer, and its settings.
FormRows rowsForMap(const SetterFactory& setters);

} // namespace fuseyard
