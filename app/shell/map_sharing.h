#pragma once

#include "app/shell/shell.h"
#include "editor/editor.h"

namespace fuseyard {

/// These two carry out the editor's commands that need a server. Each opens a `ServerDialog`, and reports in a notice
/// over the map. `shell` and `editor` must outlive the dialog.
void submitToServer(Shell& shell, Editor& editor, MapView& view);
void showHowItIsPlayed(Shell& shell, Editor& editor, MapView& view);

} // namespace fuseyard
