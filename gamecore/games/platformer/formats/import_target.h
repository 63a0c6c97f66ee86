#pragma once

#include "gamecore/formats/game_hooks.h"

namespace fuseyard::platformer {

/// Makes maps from Tiled and LDtk platformer maps, and guesses which of the platformer's prefabs their objects are.
class PlatformerImportTarget final : public ImportTarget {
public:
    QString game() const override { return "platformer"; }
    QString backdrop() const override { return "meadow"; }
    QString prefabForWords(const QString& words) const override;
    QString collisionPrefab() const override { return "barrier"; }
};

} // namespace fuseyard::platformer
