#pragma once

#include "gamecore/formats/export.h"
#include "gamecore/formats/json/json.h"

namespace fuseyard::ldtk {

/// Puts the properties that differ from `saved` into the fields of a level or an entity. `text` is that of `owner`. A
/// property that is no field, or whose value does not suit its field, is listed as lost.
void putFields(const Json& owner, const Properties& edited, const Properties& saved, QByteArray& text,
               Export& prepared);

/// Returns the text of a field that has the default value of its definition.
QByteArray textOfNewField(const Json& definition);

} // namespace fuseyard::ldtk
