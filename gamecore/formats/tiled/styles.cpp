#include "gamecore/formats/tiled/styles.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/text/colours.h"
#include "gamecore/map/figures.h"

namespace fuseyard::tiled {
namespace {

constexpr std::array textFlags{
    std::pair("wrap", &TextStyle::wraps),          std::pair("bold", &TextStyle::bold),
    std::pair("italic", &TextStyle::italic),       std::pair("underline", &TextStyle::underline),
    std::pair("strikeout", &TextStyle::strikeOut), std::pair("kerning", &TextStyle::kerning)};

Node mapOf(Node node) {
    return node.root().child("map");
}

RenderOrder renderOrderOf(Node root) {
    return choiceOf(root, "renderorder", renderOrderNames, RenderOrder::RightDown);
}

Offset parallaxOriginOf(Node root, Offset corner) {
    const auto along = [&](const char* name, double shift) {
        return std::clamp(numberOf(root, name, 0) + shift, -limits::coordinate, limits::coordinate);
    };
    return {along("parallaxoriginx", corner.x), along("parallaxoriginy", corner.y)};
}

/// Returns the tint that gives `wanted` together with `outer`, or comes closest.
std::uint32_t quotientOfColours(std::uint32_t wanted, std::uint32_t outer) {
    std::uint32_t quotient = 0;
    for (const int shift : {0, 8, 16, 24}) {
        const std::uint32_t divisor = std::max(1U, outer >> shift & 0xff);
        quotient |= std::min(255U, ((wanted >> shift & 0xff) * 255 + divisor / 2) / divisor) << shift;
    }
    return quotient;
}

void setColour(Node node, const char* attribute, std::optional<std::uint32_t> colour) {
    if (colour)
        set(node, attribute, formatColour(*colour));
    else
        node.remove_attribute(attribute);
}

template <typename Enum>
void setChoice(Node node, const char* attribute, std::span<const char* const> names, Enum value) {
    set(node, attribute, names[std::min(static_cast<std::size_t>(value), names.size() - 1)]);
}

} // namespace

LayerStyle styleOf(Node layer, const LayerAttributes& attributes, Offset corner) {
    LayerStyle style{.tint = attributes.tint, .blend = attributes.blend};
    if (is(layer, "layer"))
        style.order = renderOrderOf(mapOf(layer));
    if (attributes.parallaxY != attributes.parallax)
        style.parallaxY = attributes.parallaxY;
    if (attributes.parallax != 1 || attributes.parallaxY != 1)
        style.parallaxOrigin = parallaxOriginOf(mapOf(layer), corner);
    return style;
}

void readObjectLayerStyle(Node node, const LayerAttributes& attributes, Offset corner, ObjectLayer& layer) {
    layer.parallax = attributes.parallax;
    layer.style = styleOf(node, attributes, corner);
    layer.sortsByY = textOf(node, "draworder").trimmed().toLower() != u"index";
    layer.colour = parseColour(textOf(node, "color"));
}

void writeStyle(Node layer, double parallax, const LayerStyle& style) {
    const bool wasRead = mapOf(layer).attribute(stylesMark);
    const LayerAttributes outer = effectiveAttributesOf(layer.parent(), {}, {});
    const LayerAttributes was = outer.combinedWith(layer);
    const double parallaxY = style.parallaxY.value_or(parallax);
    if (parallax != was.parallax && outer.parallax != 0)
        setUnless(layer, "parallaxx", parallax / outer.parallax, 1);
    if (!wasRead && parallax == was.parallax && style == LayerStyle())
        return;
    if (parallaxY != was.parallaxY && outer.parallaxY != 0)
        setUnless(layer, "parallaxy", parallaxY / outer.parallaxY, 1);
    if (!wasRead && style == LayerStyle())
        return;
    if (style.tint != was.tint) {
        const std::uint32_t own = quotientOfColours(style.tint, outer.tint);
        setColour(layer, "tintcolor", own == LayerStyle::noTint ? std::nullopt : std::optional(own));
    }
    if (style.blend != was.blend && style.blend == outer.blend)
        layer.remove_attribute("mode");
    else if (style.blend != was.blend)
        setChoice(layer, "mode", blendModeNames, style.blend);
}

void writeObjectLayerStyle(Node node, const ObjectLayer& layer) {
    if (!mapOf(node).attribute(stylesMark))
        return;
    writeStyle(node, layer.parallax, layer.style);
    ObjectLayer was;
    readObjectLayerStyle(node, {}, {}, was);
    if (layer.sortsByY != was.sortsByY)
        set(node, "draworder", layer.sortsByY ? "topdown" : "index");
    if (layer.colour != was.colour)
        setColour(node, "color", layer.colour);
}

void writeMapStyle(Node root, const Map& map, Offset corner) {
    std::vector<RenderOrder> orders;
    std::vector<Offset> origins;
    for (const Level& level : map.levels) {
        for (const Layer& layer : level.layers) {
            if (!layer.image && layer.tiles.storedCells() > 0)
                orders.push_back(layer.style.order);
            if (layer.style.parallaxOrigin)
                origins.push_back(*layer.style.parallaxOrigin);
        }
        for (const ObjectLayer& layer : level.objectLayers)
            if (layer.style.parallaxOrigin)
                origins.push_back(*layer.style.parallaxOrigin);
    }
    if (root.attribute(stylesMark) && !orders.empty() && std::ranges::count(orders, renderOrderOf(root)) == 0)
        setChoice(root, "renderorder", renderOrderNames, orders.front());
    if (!origins.empty() && std::ranges::count(origins, parallaxOriginOf(root, corner)) == 0) {
        setUnless(root, "parallaxoriginx", unshifted(origins.front().x, corner.x), 0);
        setUnless(root, "parallaxoriginy", unshifted(origins.front().y, corner.y), 0);
    }
}

TextStyle textStyleOf(Node text) {
    TextStyle style{.family = textOf(text, "fontfamily")};
    const double size = numberOf(text, "pixelsize", style.pixelSize);
    style.pixelSize = std::clamp(static_cast<int>(size), 1, largestTextPixels);
    style.colour = parseColour(textOf(text, "color")).value_or(style.colour);
    for (const auto& [name, flag] : textFlags)
        style.*flag = flagOf(text, name, style.*flag);
    style.horizontal = choiceOf(text, "halign", horizontalAlignmentNames, style.horizontal);
    style.vertical = choiceOf(text, "valign", verticalAlignmentNames, style.vertical);
    return style;
}

void writeTextStyle(Node text, const TextStyle& style) {
    const TextStyle was = textStyleOf(text);
    if (style.family != was.family)
        set(text, "fontfamily", style.family);
    if (style.pixelSize != was.pixelSize)
        set(text, "pixelsize", style.pixelSize);
    if (style.colour != was.colour)
        setColour(text, "color", style.colour);
    for (const auto& [name, flag] : textFlags)
        if (style.*flag != was.*flag)
            set(text, name, style.*flag);
    if (style.horizontal != was.horizontal)
        setChoice(text, "halign", horizontalAlignmentNames, style.horizontal);
    if (style.vertical != was.vertical)
        setChoice(text, "valign", verticalAlignmentNames, style.vertical);
}

} // namespace fuseyard::tiled
