#pragma once

#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/tiled/xml_tree.h"

namespace fuseyard::tiled {

/// Returns the bytes of an <image> that holds them in its <data>, or none if they are no image.
QByteArray embeddedImageOf(Node image);

/// Loads the image that an <image> holds or names. `folder` is that of the file which the element is in.
ImageFile readImageElement(Node image, const QString& folder, Attachments& attachments, Warnings& warnings);

/// Returns whether the element stands for that image, so that it can be left as it is.
bool namesImage(Node image, const QString& folder, const ImageFile& file);

} // namespace fuseyard::tiled
