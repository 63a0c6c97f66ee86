#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

/// How layers and texts are drawn. None of this has an effect on play. Colours are 0xAARRGGBB.
namespace fuseyard {

/// A distance in pixels of the map's art.
struct Offset {
    double x = 0;
    double y = 0;

    bool operator==(const Offset&) const = default;
};

/// How the colours of a layer combine with those behind it. The modes are those of SVG.
enum class BlendMode : std::uint8_t {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
};
inline constexpr std::array blendModeNames{"normal",     "add",        "multiply",    "screen",     "overlay",
                                           "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                           "soft-light", "difference", "exclusion"};

/// The directions in which cells are drawn, within a row and from row to row. It shows where tiles overlap.
enum class RenderOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };
inline constexpr std::array renderOrderNames{"right-down", "right-up", "left-down", "left-up"};

/// The details of how a layer of tiles or of objects is drawn.
struct LayerStyle {
    static constexpr std::uint32_t noTint = 0xffffffff;

    std::uint32_t tint = noTint; ///< Every pixel is multiplied by it.
    BlendMode blend = BlendMode::Normal;
    RenderOrder order = RenderOrder::RightDown;
    std::optional<double> parallaxY = {}; ///< Without it, the layer's parallax holds for both directions.
    /// Parallax does not shift the layer while the view is centred here. Without it, that is the level's centre.
    std::optional<Offset> parallaxOrigin = {};

    bool operator==(const LayerStyle&) const = default;
};

/// A place along one side of a box. Only the lines of a text can be justified.
enum class Alignment : std::uint8_t { Start, Centre, End, Justified };
inline constexpr std::array horizontalAlignmentNames{"left", "center", "right", "justify"};
inline constexpr std::array verticalAlignmentNames{"top", "center", "bottom"};

/// The font, colour and layout of a text.
struct TextStyle {
    QString family = {}; ///< An empty one stands for the system's sans-serif font.
    int pixelSize = 16;
    std::uint32_t colour = 0xff000000;
    bool wraps = false;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    Alignment horizontal = Alignment::Start;
    Alignment vertical = Alignment::Start;

    bool operator==(const TextStyle&) const = default;
};

} // namespace fuseyard
