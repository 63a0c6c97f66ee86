#pragma once

#include <QByteArray>

/// Carries the differences between two texts of the writer over into a file that has another layout. All texts are
/// Tiled maps in UTF-8 that the reader accepts, and they have the same syntax.
namespace fuseyard::tiled {

bool isXmlText(const QByteArray& text);

/// `before` is what the writer makes of the map in `original`. Returns `original` with what `after` changes in it.
/// Every attribute, element, comment and blank that has nothing to do with those changes stays as it is.
QByteArray applyDifferences(const QByteArray& original, const QByteArray& before, const QByteArray& after);

/// Returns whether two texts of the writer differ only in their comments, and in the order of attributes and keys.
bool haveSameContent(const QByteArray& first, const QByteArray& second);

} // namespace fuseyard::tiled
