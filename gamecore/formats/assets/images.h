#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/geometry.h"

#include <QByteArray>

/// Reads image files and their headers. Nothing is decoded here, so no GUI module is needed.
namespace fuseyard {

bool isWebP(QByteArrayView bytes);

/// Refuses what is not a PNG, JPEG, GIF, BMP or WebP file, so that a map cannot make a host send some other file to
/// players.
Result<QByteArray> readImage(const QString& path);
/// Returns the size in pixels that the header states, or an empty size if it cannot be read.
GridSize imageSizeOf(QByteArrayView bytes);
/// Returns whether the bytes are an image that is safe to decode, which means at most 4096 pixels a side.
bool isUsablePicture(QByteArrayView bytes);
/// Returns a file name that is made from a hash of the image.
QString nameByContent(const QByteArray& image);

} // namespace fuseyard
