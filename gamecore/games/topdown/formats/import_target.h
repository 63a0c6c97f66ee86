#pragma once

#include "gamecore/formats/import/import_target.h"

namespace fuseyard::topdown {

/// Makes maps from Tiled and LDtk top-down maps.
class TopdownImportTarget final : public ImportTarget {
public:
    QString game() const override { return "topdown"; }
    bool hasGravity() const override { return false; }
    void cast(const Map& map, const Part& part, Object& object) const override;
    void hideForeignProperties(Object& object) const override;
};

} // namespace fuseyard::topdown
