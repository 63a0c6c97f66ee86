#pragma once

#include "editor/docks/document_panel.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;

namespace fuseyard {

class CodeEdit;

/// Edits one script. What is typed is written a moment later, so there is never a script to save.
class ScriptPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit ScriptPanel(QWidget* parent = nullptr);

    /// `line` is 0 for wherever the cursor is.
    void showScript(const QString& name, int line);
    /// Writes what was typed now. False when that fails.
    bool flush();

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void showFindings();
    void copyBuiltin();

    QComboBox* m_names;
    QPushButton* m_copy;
    QLabel* m_findings;
    CodeEdit* m_code;
    QTimer m_delay{this};
    QPointer<Document> m_owner; ///< Of the script that is shown.
    QString m_name;
    QString m_stored; ///< Its text as last read or written.
};

} // namespace fuseyard
