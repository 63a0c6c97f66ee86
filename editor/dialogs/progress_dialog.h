#pragma once

#include "gamecore/base/progress.h"

class QWidget;

namespace fuseyard {

/// Runs `work` in another thread and waits for it. If it takes long, a dialog shows its progress and can cancel it.
/// Returns false if the user cancelled, although the work may have finished by then.
bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

} // namespace fuseyard
