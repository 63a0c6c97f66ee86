#pragma once

#include "editor/document/document.h"
#include "editor/widgets/form_row.h"

/// The rows of the Properties panel for scripts and prefabs. They are about the selected objects, or else the map.
namespace fuseyard {

/// Adds the name by which scripts find the object. An object must be selected.
void addIdentityRows(FormRows& rows, Document& document);
void addScriptRows(FormRows& rows, Document& document);
/// An object must be selected.
void addPrefabRows(FormRows& rows, Document& document);

/// Returns the properties without those that the rows above, and those for art and sound, show.
Properties withoutScriptProperties(Properties properties, const Document& document);

} // namespace fuseyard
