#pragma once

#include "editor/document/document.h"

/// The scripts, art and sounds that go with a clip's objects from one map to another.
namespace fuseyard {

/// Packs into `clip` those of the document's files that it uses.
void attachFiles(const Document& document, Map& clip);

/// Copies the files of `clip` into the document's folder, or into `target` while it has no folder. It replaces none.
/// Where the target has another file of the same name, the copy gets a new one, and the clip's objects follow.
Result<> bringFiles(Document& document, Map& clip, Map& target);

} // namespace fuseyard
