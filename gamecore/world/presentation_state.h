#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/world/components/attachments.h"

namespace fuseyard {

/// A text, an image or a button on the HUD.
struct HudElement {
    enum Kind : std::uint8_t { Text, Image, Button };
    enum Align : std::uint8_t { Centre, Left, Right };
    static constexpr std::array kindNames{"text", "image", "button"};
    static constexpr std::array alignNames{"centre", "left", "right"};
    /// Positions and sizes are parts of this. It stands for the window's width in `x`, and its height in `y` and
    /// `size`.
    static constexpr int whole = 10'000;
    /// The most characters in a text that is wrapped. Others have at most `limits::shownText`.
    static constexpr int longestWrappedText = 1000;

    static Fields fields();

    QString id;
    PlayerId player = 0; ///< The only player who sees it, or 0 if all do.
    Kind kind = Text;
    QString text = {};
    QString image = {};
    QString onClick = {}; ///< The name of a function in the script of `owner`.
    int owner = 0;        ///< The behaviour that made it. The element is removed with that behaviour.
    int x = whole / 2;
    int y = whole / 2;
    int size = whole / 25;
    int colour = 0xfff4dc;
    int depth = 0;
    Align align = Centre;
    bool visible = true;
    int wrap = 0;            ///< The part of the window's width at which a text is wrapped, or 0 for none.
    EntityId attachedTo = 0; ///< Unless it is 0, the element is shown at this entity, instead of at `x` and `y`.
    Fixed offsetX = {};      ///< `offsetX` and `offsetY` lead from the centre of that entity to the element.
    Fixed offsetY = {};

    bool operator==(const HudElement&) const = default;
    bool isShownTo(PlayerId viewer) const { return visible && (player == 0 || player == viewer); }
};

/// Where a camera looks instead of at its player.
struct CameraOverride {
    static Fields fields();

    PlayerId player = 0; ///< 0 stands for all players who have no override of their own.
    EntityId target = 0;
    bool fixed = false; ///< The camera stays at `x` and `y`.
    Fixed x = {};
    Fixed y = {};
    int zoomPercent = 100;

    bool operator==(const CameraOverride&) const = default;
};

/// What is shown beyond the entities. A client gets only what is meant for it: see `seenBy`.
struct PresentationState {
    std::vector<QString> assetNames; ///< The names of art and sounds. They are only ever added to.
    std::vector<HudElement> hud;
    std::vector<CameraOverride> cameras;
    int darkness = -1; ///< In percent, or -1 for the level's own setting.

    bool operator==(const PresentationState&) const = default;

    /// Returns an empty text for 0, and for an unknown id.
    QString assetName(AssetNameId id) const;
    /// Returns 0 if the name is not there.
    AssetNameId findAssetName(const QString& text) const;
    /// Returns the id of the name, which is added if it is new. Returns 0 for an empty name, and past the limits.
    AssetNameId addAssetName(const QString& text);
    CameraOverride cameraOf(PlayerId player) const;
    /// Returns a copy without the HUD elements that are hidden from `viewer`, and without the cameras of other players.
    PresentationState seenBy(PlayerId viewer) const;
};

void writePresentation(const PresentationState& from, const PresentationState& to, ByteWriter& out);
/// Turns the `from` of `writePresentation` into its `to`.
void readPresentation(PresentationState& presentation, ByteReader& in);

} // namespace fuseyard
