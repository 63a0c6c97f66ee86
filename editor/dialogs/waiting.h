#pragma once

#include "gamecore/base/progress.h"

class QWidget;

namespace fuseyard {

/// Runs `work` in another thread. When it lasts, a dialog shows how far it is and can cancel it.
/// Returns false when the user did, though the work may have been done by then.
bool waitFor(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

} // namespace fuseyard
