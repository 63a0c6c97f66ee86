#pragma once

#include "editor/docks/property_rows.h"

namespace fuseyard {

/// Adds a row for each field of the selected objects' components that designers may set, and a check box for each
/// behaviour that they can have. The objects must all have the prefab of `first`.
void addComponentRows(FormRows& rows, const SetterFactory& setters, const Object& first);

} // namespace fuseyard
