#pragma once

#include "editor/document/document.h"

/// The scripts, art and sounds that go with a clip's objects from one map to another.
namespace fuseyard {

/// Packs the files that the clip's objects use into the clip.
void packFilesIntoClip(const Document& document, Map& clip);

/// Copies the files of `clip` into the document's folder, or into `target` while it has no folder. It replaces none.
/// Where the target has another file of the same name, the copy gets a new name, and the clip's objects use that.
Result<> importClipFiles(Document& document, Map& clip, Map& target);

} // namespace fuseyard
