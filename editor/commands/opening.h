#pragma once

#include "gamecore/formats/map_file.h"

class QWidget;

namespace fuseyard {

/// Whether a map that failed to open would, with the answer to one of the questions of `openAsking`.
bool opensWithHelp(const QString& path, OpenOptions options);

/// Asks which of several campaigns, offers to repair broken levels, and shows any error. Nothing when it did not open.
std::optional<OpenedMap> openAsking(QWidget* parent, const QString& path, OpenOptions options = {});

} // namespace fuseyard
