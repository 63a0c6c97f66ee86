#include "gamecore/formats/tiled/layer_attributes.h"

#include <numbers>

namespace fuseyard::tiled {

LayerAttributes LayerAttributes::combinedWith(Node node) const {
    return {{offset.x + numberOf(node, "offsetx", 0), offset.y + numberOf(node, "offsety", 0)},
            opacity * std::clamp(numberOf(node, "opacity", 1), 0.0, 1.0),
            std::clamp(parallax * numberOf(node, "parallaxx", 1), 0.0, 4.0),
            flagOf(node, "visible", true) && visible,
            flagOf(node, "locked", false) || locked};
}

LayerAttributes effectiveAttributesOf(Node node, Cell origin, GridSize tilePixels) {
    if (node && !is(node, "map"))
        return effectiveAttributesOf(node.parent(), origin, tilePixels).combinedWith(node);
    return {{-1.0 * origin.x * tilePixels.width, -1.0 * origin.y * tilePixels.height}};
}

Offset cornerShift(const Object& object, const QString& alignment) {
    if (object.figure.shape != u"tile")
        return {};
    const QString anchor = alignment.isEmpty() || alignment == u"unspecified" ? "bottomleft" : alignment;
    const double x = -object.width * (anchor.endsWith("left") ? 0 : anchor.endsWith("right") ? 1 : 0.5);
    const double y = -object.height * (anchor.startsWith("top") ? 0 : anchor.startsWith("bottom") ? 1 : 0.5);
    const double angle = object.figure.rotation * std::numbers::pi / 180;
    return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
}

double unshifted(double value, double shift) {
    const double exact = value - shift;
    const double noise = 4 * std::numeric_limits<double>::epsilon() * (std::abs(value) + std::abs(shift));
    for (int decimals = 0; decimals < 16 && shift != 0; ++decimals)
        if (const double rounded = QString::number(exact, 'f', decimals).toDouble(); std::abs(rounded - exact) <= noise)
            return rounded;
    return exact;
}

} // namespace fuseyard::tiled
