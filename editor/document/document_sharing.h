#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

namespace fuseyard {

/// What a document hands its edits to while it is a shared map. It then has no folder, and all its files are inside it.
class DocumentSharing {
public:
    virtual ~DocumentSharing() = default;

    /// Returns an edited map as it is to be shared, or a sentence on why the designer may not edit.
    virtual Result<Map> prepare(const Map& edited) const = 0;
    /// Returns a number by which the edit can be reverted.
    virtual int submit(const QString& label, const Map& before, const Map& after) = 0;
    /// Takes back an edit, and has the document show the result. Returns the number of the edit that does so, or
    /// nothing if that is no longer possible.
    virtual std::optional<int> revert(int edit, const QString& label) = 0;
    /// Returns the map as it is to be written to a file.
    virtual Map mapToSave() const = 0;
};

} // namespace fuseyard
