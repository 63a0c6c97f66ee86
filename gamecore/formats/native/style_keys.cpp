#include "gamecore/formats/native/style_keys.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/text/colours.h"
#include "gamecore/map/figures.h"

namespace fuseyard {
namespace {

using ChoiceNames = std::span<const char* const>;

/// An anchor cannot be justified.
constexpr ChoiceNames horizontalAnchorNames = ChoiceNames(horizontalAlignmentNames).first(3);

constexpr std::array textFlagKeys{
    std::pair("wrap", &TextStyle::wraps), std::pair("bold", &TextStyle::bold), std::pair("italic", &TextStyle::italic),
    std::pair("underline", &TextStyle::underline), std::pair("strike-out", &TextStyle::strikeOut)};

/// The first of the names is the default.
template <typename Enum>
Enum readChoice(const YamlNode& parent, const char* key, ChoiceNames names) {
    const YamlNode* node = parent.find(key);
    return static_cast<Enum>(node ? node->choice(names) : 0);
}

template <typename Enum>
void writeChoice(FlowMapping& flow, const char* key, ChoiceNames names, Enum value) {
    if (const auto index = static_cast<std::size_t>(value); index > 0 && index < names.size())
        flow.add(key, names[index]);
}

TextStyle readTextStyle(const YamlNode& node) {
    node.refuseOthers(
        {"font", "size", "colour", "wrap", "bold", "italic", "underline", "strike-out", "kerning", "align", "valign"});
    TextStyle style{.family = node.textOr("font")};
    style.pixelSize = node.integerOr("size", 1, largestTextPixels, style.pixelSize);
    style.colour = readColour(node, "colour").value_or(style.colour);
    for (const auto& [key, flag] : textFlagKeys)
        style.*flag = node.flagOr(key, false);
    style.kerning = node.flagOr("kerning", true);
    style.horizontal = readChoice<Alignment>(node, "align", horizontalAlignmentNames);
    style.vertical = readChoice<Alignment>(node, "valign", verticalAlignmentNames);
    return style;
}

FlowMapping flowOfText(const TextStyle& style) {
    FlowMapping flow;
    flow.text("font", style.family).number("size", style.pixelSize, {});
    if (style.colour != TextStyle().colour)
        flow.text("colour", formatColour(style.colour));
    for (const auto& [key, flag] : textFlagKeys)
        flow.flag(key, style.*flag);
    if (!style.kerning)
        flow.add("kerning", "false");
    writeChoice(flow, "align", horizontalAlignmentNames, style.horizontal);
    writeChoice(flow, "valign", verticalAlignmentNames, style.vertical);
    return flow;
}

} // namespace

std::optional<std::uint32_t> readColour(const YamlNode& parent, const char* key) {
    const YamlNode* node = parent.find(key);
    if (!node)
        return std::nullopt;
    const std::optional<std::uint32_t> colour = parseColour(node->text());
    if (!colour)
        node->refuse(phrase("\"%1\" must be a colour such as '#ffc93c', not \"%2\"", key, excerpt(node->text())));
    return colour;
}

LayerStyle readLayerStyle(const YamlNode& layer) {
    const YamlNode* node = layer.find("style");
    if (!node)
        return {};
    node->refuseOthers({"tint", "blend", "render-order", "parallax-y", "parallax-origin"});
    LayerStyle style{.tint = readColour(*node, "tint").value_or(LayerStyle::noTint),
                     .blend = readChoice<BlendMode>(*node, "blend", blendModeNames),
                     .order = readChoice<RenderOrder>(*node, "render-order", renderOrderNames)};
    if (const YamlNode* factor = node->find("parallax-y"))
        style.parallaxY = factor->number(-largestParallax, largestParallax);
    if (const YamlNode* origin = node->find("parallax-origin")) {
        origin->refuseOthers({"x", "y"});
        style.parallaxOrigin = {origin->require("x").number(-limits::coordinate, limits::coordinate),
                                origin->require("y").number(-limits::coordinate, limits::coordinate)};
    }
    return style;
}

FlowMapping flowOf(const LayerStyle& style) {
    FlowMapping flow;
    if (style.tint != LayerStyle::noTint)
        flow.text("tint", formatColour(style.tint));
    writeChoice(flow, "blend", blendModeNames, style.blend);
    writeChoice(flow, "render-order", renderOrderNames, style.order);
    if (style.parallaxY)
        flow.number("parallax-y", *style.parallaxY, {});
    if (const auto& origin = style.parallaxOrigin)
        flow.nested("parallax-origin", FlowMapping().number("x", origin->x, {}).number("y", origin->y, {}));
    return flow;
}

void readFigureStyle(const YamlNode& node, Figure& figure) {
    figure.anchorX = readChoice<Alignment>(node, "anchor-x", horizontalAnchorNames);
    figure.anchorY = readChoice<Alignment>(node, "anchor-y", verticalAlignmentNames);
    if (const YamlNode* text = node.find("text"))
        figure.text = readTextStyle(*text);
}

void writeFigureStyle(FlowMapping& flow, const Figure& figure) {
    writeChoice(flow, "anchor-x", horizontalAnchorNames, figure.anchorX);
    writeChoice(flow, "anchor-y", verticalAlignmentNames, figure.anchorY);
    if (figure.text)
        flow.nested("text", flowOfText(*figure.text));
}

} // namespace fuseyard
