#pragma once

#include "gamecore/world/script_state.h"

#include <QListWidget>

namespace fuseyard {

/// What the scripts of a map's last playtest printed, and their errors. A click leads to the line.
class ConsolePanel final : public QListWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(QWidget* parent = nullptr);

    /// Shows the lines of that map's document, or none, and keeps the others for when their maps come back.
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
