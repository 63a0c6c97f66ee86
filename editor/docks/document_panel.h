#pragma once

#include "editor/document/document.h"

#include <QPointer>
#include <QWidget>

namespace fuseyard {

/// A panel that shows the document of the current tab.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Null disables the panel.
    void setDocument(Document* document);

protected:
    /// Is called after each gesture, and only while there is a document.
    virtual void refresh() = 0;

    /// While this is true, signals from the panel's widgets come from `refresh` and not from the designer.
    bool refreshing() const { return m_refreshing; }
    bool hasDocument() const { return m_document != nullptr; }
    Document& document() const {
        Q_ASSERT(m_document);
        return *m_document;
    }

private:
    void refreshGuarded();

    QPointer<Document> m_document;
    bool m_refreshing = false;
};

} // namespace fuseyard
