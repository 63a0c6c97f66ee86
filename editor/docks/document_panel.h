#pragma once

#include "editor/document/document.h"

#include <QPointer>
#include <QWidget>

namespace fuseyard {

/// A panel that shows whichever document is in front.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setDocument(Document* document);

protected:
    /// Called after each gesture, and only while there is a document.
    virtual void refresh() = 0;

    /// Changes made by `refresh` to the panel's own widgets are not the designer's.
    bool refreshing() const { return m_refreshing; }
    bool hasDocument() const { return m_document != nullptr; }
    Document& document() const { return *m_document; }

private:
    void refreshGuarded();

    QPointer<Document> m_document;
    bool m_refreshing = false;
};

} // namespace fuseyard
