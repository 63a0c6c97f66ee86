#pragma once

#include "editor/document/asset_files.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/game_visuals.h"

namespace fuseyard {

/// What a designer is asked to choose in the AssetPicker.
struct AssetRequest {
    enum class Kind : std::uint8_t { Sprite, Backdrop, LayerImage, Sound, Music };

    Kind kind = Kind::Sprite;
    QString title = {};
    QString current = {};
    /// What the list calls the empty name. If this is empty, something must be chosen.
    QString noneLabel = {};
    QStringList builtIn = {};
    /// For a sprite, what is to get the art: its hitbox, and how it looks without.
    Sprite subject = {};
    /// The picture of an animation has the scale of the sprite's main picture.
    std::optional<double> fixedScale = {};

    bool isAudible() const { return kind == Kind::Sound || kind == Kind::Music; }
    std::span<const char* const> endings() const {
        return isAudible() ? std::span<const char* const>(soundEndings) : pictureEndings;
    }
};

/// What the designer chose.
struct AssetChoice {
    AssetFile file = {}; ///< It has no bytes for what is built in, for a colour and for nothing.
    int frames = 1;      ///< This and the scale are for a sprite that is a file.
    double scale = 0;    ///< At 0, the picture is stretched over the hitbox.
};

} // namespace fuseyard
