#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard {

/// The SwatchPainter that draws what the editor shows. It needs no display, and may run in any thread.
QByteArray paintSwatches(const Map& map, std::span<const Swatch> swatches, int columns);

} // namespace fuseyard
