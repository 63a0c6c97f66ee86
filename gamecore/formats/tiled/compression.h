#pragma once

#include "gamecore/formats/tiled/xml_tree.h"

#include <span>

namespace fuseyard::tiled {

/// Fills a buffer with the next bytes, and returns how many there were. So no more is ever decompressed than the size
/// of the layer asks for. Throws DiagnosticError for damaged data.
using Decompressor = std::function<std::size_t(std::span<char>)>;

/// Both functions use the compression that the <data> element names.
Decompressor makeDecompressor(const QByteArray& compressed, Node data);
QByteArray compressCells(QByteArrayView bytes, Node data);

} // namespace fuseyard::tiled
