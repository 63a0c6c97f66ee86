#pragma once

#include "editor/dialogs/asset_request.h"

/// Draws the pictures of the AssetPicker, with the same code that draws the game.
namespace fuseyard {

/// Returns a small picture for the list, or a null one.
QImage assetThumbnail(SpriteCache& sprites, const AssetRequest& request, const AssetFile& file, int side);

/// Returns how many frames the preview of a choice has.
int previewFrameCount(SpriteCache& sprites, const Map& map, const AssetRequest& request, const AssetChoice& choice);
/// Returns one of them, of `size` device pixels. A sprite is shown over the outline of its hitbox.
QImage previewFrame(SpriteCache& sprites, const Map& map, const AssetRequest& request, const AssetChoice& choice,
                    int frame, QSize size);

/// Returns the frames and the scale that a picture has in the map, or else those that suit the request's subject.
AssetChoice withSpriteDefaults(const Map& map, const AssetRequest& request, const AssetFile& file);
/// Returns the scale at which the picture is as high as the subject's hitbox.
double fittingScale(const Map& map, const AssetRequest& request, const AssetFile& file);

} // namespace fuseyard
