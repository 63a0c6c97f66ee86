#pragma once

#include "editor/document/document.h"
#include "editor/widgets/form_row.h"

/// The rows of the Properties panel for the links of the selected objects, of which there must be at least one.
namespace fuseyard {

/// Adds the list of targets for the link `key`, and its buttons.
void addLinkRows(FormRows& rows, Document& document, const QString& key, const QString& help);
/// Adds a note that names the objects which are linked to this one of the current level, if there are any.
void addIncomingLinksRow(FormRows& rows, const Document& document, const Object& object);

} // namespace fuseyard
