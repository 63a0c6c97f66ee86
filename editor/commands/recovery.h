#pragma once

#include "gamecore/formats/map_file.h"

class QWidget;

namespace fuseyard {

struct RecoveredDraft {
    OpenedMap opened;
    bool fileIsNewer = false; ///< The map's own file was written after the draft.
    QString source;
};

/// Nothing when the designer discards it, which removes the file, or leaves it for later.
std::optional<RecoveredDraft> askAboutDraft(QWidget* parent, const QString& file);

} // namespace fuseyard
