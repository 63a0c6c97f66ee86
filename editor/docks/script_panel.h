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

    /// A `line` of 0 leaves the cursor where it is.
    void showScript(const QString& name, int line);
    /// Writes what was typed without waiting. Returns false if that fails.
    bool flush();

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void switchTo(const QString& name);
    void load();
    void showLintResults();
    void copyBuiltin();

    QComboBox* m_names;
    QPushButton* m_copy;
    QLabel* m_status;
    CodeEdit* m_code;
    QTimer m_delay{this};
    QPointer<Document> m_owner; ///< The document whose script is shown.
    QString m_name;
    QString m_stored; ///< The script's text as it was last read or written.
};

} // namespace fuseyard
