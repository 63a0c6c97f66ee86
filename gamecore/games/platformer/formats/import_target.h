#pragma once

#include "gamecore/formats/import/import_target.h"

namespace fuseyard::platformer {

/// Makes maps from Tiled and LDtk platformer maps.
class PlatformerImportTarget final : public ImportTarget {
public:
    QString game() const override { return "platformer"; }
    bool hasGravity() const override { return true; }

    void cast(const Map& map, const Part& part, Object& object) const override;
    void hideForeignProperties(Object& object) const override;
    Object boxFor(Collision collision) const override;

    void joinLevels(Map& map) const override;
    void openBottom(const Map& map, Level& level) const override;
    Properties settingsForSteps() const override;
    std::vector<Movement> strongerMovements() const override;
    void forgetGuesses(Map& map) const override;

    std::optional<Trial> tryOut(const Map& map, const Progress& progress) const override;
};

} // namespace fuseyard::platformer
