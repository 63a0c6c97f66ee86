#pragma once

#include "editor/document/notice.h"

#include <QLabel>
#include <QTimer>

namespace fuseyard {

/// Shows the latest brief notice for a while, over the whole of a status bar.
class BriefNotice final : public QLabel {
public:
    explicit BriefNotice(QWidget& statusBar);

    /// A notice that is not brief only ends the last one.
    void showNotice(const Notice& notice);

private:
    QTimer m_timer;
};

} // namespace fuseyard
