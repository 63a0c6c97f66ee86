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
    /// The window's width for `x`; its height for `y` and `size`.
    static constexpr int whole = 10'000;

    static Fields fields();

    QString id;
    PlayerId player = 0; ///< The only one who sees it; 0 for all.
    Kind kind = Text;
    QString text = {};
    QString image = {};
    QString onClick = {}; ///< A function of `owner`.
    int owner = 0;        ///< The behaviour that made it, and with which it goes.
    int x = whole / 2;
    int y = whole / 2;
    int size = whole / 25;
    int colour = 0xfff4dc;
    int depth = 0;
    Align align = Centre;
    bool visible = true;

    bool operator==(const HudElement&) const = default;
    bool isShownTo(PlayerId viewer) const { return visible && (player == 0 || player == viewer); }
};

/// Where a camera looks instead of at its player.
struct CameraOverride {
    static Fields fields();

    PlayerId player = 0; ///< 0 for all who have none of their own.
    EntityId target = 0;
    bool fixed = false; ///< At `x` and `y`.
    Fixed x = {};
    Fixed y = {};
    int zoomPercent = 100;

    bool operator==(const CameraOverride&) const = default;
};

/// What is shown beyond the entities. A client gets only what is meant for it: see `seenBy`.
struct PresentationState {
    std::vector<QString> words; ///< The names of art and sounds. They are only ever added to.
    std::vector<HudElement> hud;
    std::vector<CameraOverride> shots;
    int darkness = -1; ///< Percent; -1 for what the level says.

    bool operator==(const PresentationState&) const = default;

    /// Empty for 0, and for a number that it does not have.
    QString word(WordId id) const;
    /// 0 when it is not there.
    WordId findWord(const QString& text) const;
    /// 0 for an empty text, and past the limit.
    WordId addWord(const QString& text);
    CameraOverride cameraOf(PlayerId player) const;
    /// Without the HUD elements that are hidden from `viewer`, and without the camera shots of other players.
    PresentationState seenBy(PlayerId viewer) const;
};

void writePresentation(const PresentationState& from, const PresentationState& to, ByteWriter& out);
/// Turns `from` into `to`.
void readPresentation(PresentationState& presentation, ByteReader& in);

} // namespace fuseyard
