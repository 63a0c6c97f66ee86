#pragma once

#include "editor/docks/outline_panel.h"

class QListWidget;

namespace fuseyard {

/// Lists the map's levels.
class LevelsPanel final : public OutlinePanel {
    Q_OBJECT

public:
    explicit LevelsPanel(QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QListWidget* m_list;
    QAction* m_remove;
    QAction* m_up;
    QAction* m_down;
};

} // namespace fuseyard
