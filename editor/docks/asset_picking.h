#pragma once

#include "editor/dialogs/asset_request.h"
#include "editor/widgets/previewers.h"

/// Puts what a designer chooses in the AssetPicker into the map, as one undo step.
namespace fuseyard {

/// Opens the picker. If the designer accepts, this adds the file to the map, stores the frames and the scale of a
/// sprite, and calls `use`, which must commit an edit.
void pickAsset(Document& document, Previewers previewers, const AssetRequest& request,
               const std::function<void(const AssetFile&)>& use);

/// Asks for a picture, and adds a layer that shows it.
void askAndAddImageLayer(Document& document, Previewers previewers);

} // namespace fuseyard
