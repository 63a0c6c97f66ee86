#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/geometry.h"

#include <QByteArray>

/// What can be told of an image file without decoding it.
namespace fuseyard {

/// Refuses what is not a PNG, JPEG, GIF or BMP file, so that a map cannot make a host send some other file to players.
Result<QByteArray> readImage(const QString& path);
/// From its header, in pixels. Empty when that cannot be told.
GridSize imageSizeOf(QByteArrayView bytes);
/// Whether art that a script or an object names is an image that is safe to decode: at most 4096 pixels a side.
bool isUsablePicture(QByteArrayView bytes);
/// A name that only this image has.
QString nameByContent(const QByteArray& image);

} // namespace fuseyard
