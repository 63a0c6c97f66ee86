#pragma once

#include "gamecore/formats/map_file.h"

class QWidget;

namespace fuseyard {

/// Unsaved work that the designer has chosen to recover.
struct RecoveredDraft {
    OpenedMap opened;
    bool fileIsNewer = false; ///< The map's own file was written after the draft.
    QString source;
};

/// Offers to recover a draft. Returns nothing if the designer leaves it for later, or discards it, which removes it.
std::optional<RecoveredDraft> askAboutDraft(QWidget* parent, const QString& file);

} // namespace fuseyard
