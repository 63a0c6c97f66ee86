#include "editor/operations/tile_picking.h"

#include "editor/document/medium_layers.h"
#include "editor/operations/media_painting.h"
#include "gamecore/base/indexing.h"

#include <numeric>

namespace fuseyard {
namespace {

/// A designer sees through the front layers, and so picks through them too, unless one of them is the current layer.
std::vector<int> layersInPickingOrder(const Document& document) {
    const std::vector<Layer>& layers = document.level().layers;
    std::vector<int> order(layers.size());
    std::iota(order.rbegin(), order.rend(), 0);
    std::ranges::stable_partition(order, [&](int index) { return at(layers, index).front == document.layer().front; });
    return order;
}

} // namespace

std::optional<PickedTiles> pickTiles(const Document& document, const QRect& cells) {
    const Level& level = document.level();
    for (const int index : layersInPickingOrder(document)) {
        if (mediumOf(at(level.layers, index)) && groundLayerFor(level, index))
            continue;
        if (const TileGrid stamp = pickedStamp(level, index, cells); stamp.storedCells() > 0)
            return PickedTiles{index, stamp};
    }
    return std::nullopt;
}

} // namespace fuseyard
