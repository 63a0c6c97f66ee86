#pragma once

#include "editor/document/document.h"
#include "gamecore/generation/cell_set.h"

/// What passes between a document and the generator.
namespace fuseyard {

generation::CellSet toCellSet(const QRegion& cells, GridSize level);

/// Puts `version` in place of the document's map, in one undo step. It must have been made from that map as it is now,
/// and no gesture may be in progress.
void adoptVersion(Document& document, const Map& version, const QString& label);

/// Whether what was generated from `original` can still be used. In a shared map it can, whatever has changed since.
bool canAdoptVersionOf(const Document& document, const Map& original);
/// Returns `version` with all that has happened to the document since `original`. A notice tells what no longer fits.
Map broughtUpToDate(Document& document, const Map& original, const Map& version);

} // namespace fuseyard
