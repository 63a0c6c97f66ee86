#pragma once

#include "gamecore/formats/tiled/xml_tree.h"

#include <span>

namespace fuseyard::tiled {

/// Fills as much of a buffer as there is left, and returns how much that is. So nothing is unpacked beyond what a
/// layer's size asks for. Throws DiagnosticError for damaged data.
using Decompressor = std::function<std::size_t(std::span<char>)>;

/// Both use the compression that `data` names.
Decompressor makeDecompressor(const QByteArray& compressed, Node data);
QByteArray compressCells(QByteArrayView bytes, Node data);

} // namespace fuseyard::tiled
