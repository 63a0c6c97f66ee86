#pragma once

#include "gamecore/world/script_state.h"

#include <QListWidget>

namespace fuseyard {

/// Lists what the scripts printed in a map's last playtest, and their errors. A click shows the script's line.
class ConsolePanel final : public QListWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(QWidget* parent = nullptr);

    /// Shows the lines of that document, or none for null. The lines of other documents are kept for later.
    void setOwner(const QObject* owner);
    void add(const ScriptLogLine& logLine);

signals:
    void scriptRequested(const QString& name, int line);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const QObject* m_owner = nullptr;
    std::map<const QObject*, std::vector<std::unique_ptr<QListWidgetItem>>> m_hidden;
};

} // namespace fuseyard
