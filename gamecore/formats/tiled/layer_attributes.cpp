#include "gamecore/formats/tiled/layer_attributes.h"

#include <numbers>

namespace fuseyard::tiled {

namespace {

/// Returns where an anchor lies along one side: 0 at its start, 1 at its end, and otherwise in the middle.
double anchorFraction(bool atStart, bool atEnd) {
    if (atStart)
        return 0;
    return atEnd ? 1 : 0.5;
}

} // namespace

LayerAttributes LayerAttributes::combinedWith(Node node) const {
    return {.offset = {offset.x + numberOf(node, "offsetx", 0), offset.y + numberOf(node, "offsety", 0)},
            .opacity = opacity * std::clamp(numberOf(node, "opacity", 1), 0.0, 1.0),
            .parallax = std::clamp(parallax * numberOf(node, "parallaxx", 1), 0.0, 4.0),
            .visible = flagOf(node, "visible", true) && visible,
            .locked = flagOf(node, "locked", false) || locked};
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
    const double x = -object.width * anchorFraction(anchor.endsWith("left"), anchor.endsWith("right"));
    const double y = -object.height * anchorFraction(anchor.startsWith("top"), anchor.startsWith("bottom"));
    // Tiled rotates an object about its anchor.
    const double angle = object.figure.rotation * std::numbers::pi / 180;
    return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
}

double unshifted(double value, double shift) {
    const double exact = value - shift;
    const double noise = 4 * std::numeric_limits<double>::epsilon() * (std::abs(value) + std::abs(shift));
    // The result is the number with the fewest decimals that lies within the rounding error of the subtraction.
    for (int decimals = 0; decimals < 16 && shift != 0; ++decimals) {
        const double rounded = QString::number(exact, 'f', decimals).toDouble();
        if (std::abs(rounded - exact) <= noise)
            return rounded;
    }
    return exact;
}

} // namespace fuseyard::tiled
