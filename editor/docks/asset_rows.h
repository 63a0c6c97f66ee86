#pragma once

#include "editor/docks/property_rows.h"

/// The rows of the Properties panel that choose pictures and sounds.
namespace fuseyard {

/// Adds the art and the sound of the selected objects, which must have one prefab that exists.
void addObjectArtRows(FormRows& rows, const SetterFactory& setters);
/// Adds the music and the backdrop of the current level.
void addLevelArtRows(FormRows& rows, const SetterFactory& setters);
/// Adds the image of the current layer, and how it is placed.
void addLayerImageRows(FormRows& rows, const SetterFactory& setters);
/// Adds the art of the playable characters, and of whole prefabs.
void addPrefabArtRows(FormRows& rows, const SetterFactory& setters);

} // namespace fuseyard
