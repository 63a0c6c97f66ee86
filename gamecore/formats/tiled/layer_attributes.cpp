#include "gamecore/formats/tiled/layer_attributes.h"

#include "gamecore/formats/text/colours.h"
#include "gamecore/map/figures.h"

#include <cmath>

namespace fuseyard::tiled {

namespace {

Alignment anchorAlong(bool atStart, bool atEnd) {
    if (atStart)
        return Alignment::Start;
    return atEnd ? Alignment::End : Alignment::Centre;
}

std::uint32_t productOfColours(std::uint32_t first, std::uint32_t second) {
    std::uint32_t product = 0;
    for (const int shift : {0, 8, 16, 24})
        product |= ((first >> shift & 0xff) * (second >> shift & 0xff) + 127) / 255 << shift;
    return product;
}

/// Old versions of Tiled could give a tile layer a position in cells.
Offset positionOf(Node node) {
    if (!is(node, "layer"))
        return {};
    const Node map = node.root().child("map");
    return {numberOf(node, "x", 0) * numberOf(map, "tilewidth", 0),
            numberOf(node, "y", 0) * numberOf(map, "tileheight", 0)};
}

} // namespace

LayerAttributes LayerAttributes::combinedWith(Node node) const {
    const Offset position = positionOf(node);
    const auto factor = [&](double outer, const char* name) {
        return std::clamp(outer * numberOf(node, name, 1), -largestParallax, largestParallax);
    };
    return {.offset = {offset.x + position.x + numberOf(node, "offsetx", 0),
                       offset.y + position.y + numberOf(node, "offsety", 0)},
            .opacity = opacity * std::clamp(numberOf(node, "opacity", 1), 0.0, 1.0),
            .parallax = factor(parallax, "parallaxx"),
            .visible = flagOf(node, "visible", true) && visible,
            .locked = flagOf(node, "locked", false) || locked,
            .parallaxY = factor(parallaxY, "parallaxy"),
            .tint = productOfColours(tint, parseColour(textOf(node, "tintcolor")).value_or(LayerStyle::noTint)),
            .blend = choiceOf(node, "mode", blendModeNames, blend)};
}

LayerAttributes effectiveAttributesOf(Node node, Cell origin, GridSize tilePixels) {
    if (node && !is(node, "map"))
        return effectiveAttributesOf(node.parent(), origin, tilePixels).combinedWith(node);
    return {{-1.0 * origin.x * tilePixels.width, -1.0 * origin.y * tilePixels.height}};
}

void setAnchor(Figure& figure, const QString& alignment) {
    if (figure.shape != u"tile")
        return;
    const QString word = alignment.trimmed().toLower();
    const QString anchor = word.isEmpty() || word == u"unspecified" ? "bottomleft" : word;
    figure.anchorX = anchorAlong(anchor.endsWith("left"), anchor.endsWith("right"));
    figure.anchorY = anchorAlong(anchor.startsWith("top"), anchor.startsWith("bottom"));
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
