#pragma once

#include "editor/docks/property_rows.h"

namespace fuseyard {

/// Returns the rows of the Properties panel for the selected objects, of which there must be at least one.
FormRows rowsForSelectedObjects(const SetterFactory& setters);

} // namespace fuseyard
