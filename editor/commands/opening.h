#pragma once

#include "gamecore/formats/map_file.h"

class QWidget;

namespace fuseyard {

/// Whether `openInteractively` could open a map that has failed to open, by asking for a campaign or offering a repair.
bool canOpenInteractively(const QString& path, OpenOptions options);

/// Opens a map. It asks which of several campaigns is meant, offers to repair broken levels, and shows any error.
/// Returns nothing if the map was not opened.
std::optional<OpenedMap> openInteractively(QWidget* parent, const QString& path, OpenOptions options = {});

} // namespace fuseyard
