#pragma once

#include "gamecore/world/script_state.h"

#include <QListWidget>

namespace fuseyard {

/// What the scripts of the last playtest printed, and their errors. A click leads to the line.
class ConsolePanel final : public QListWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(QWidget* parent = nullptr);

    void add(const Remark& remark);

signals:
    void scriptRequested(const QString& name, int line);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace fuseyard
