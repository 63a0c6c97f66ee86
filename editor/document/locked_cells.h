#pragma once

#include "editor/document/document.h"

/// The cells of a level that the generator leaves alone. The designer can still paint on them.
namespace fuseyard {

QRegion lockedCellsOf(const Level& level);
/// Makes these the locked cells of the current level, in one undo step. It shows a notice if they are too ragged.
void setLockedCells(Document& document, const QRegion& cells, const QString& label);

} // namespace fuseyard
