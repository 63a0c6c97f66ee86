#include "editor/docks/document_panel.h"

#include <QScopedValueRollback>

namespace fuseyard {

void DocumentPanel::setDocument(Document* document) {
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    {
        // Disabling takes the focus from a field, which must not then edit a document that is gone.
        const QScopedValueRollback guard(m_refreshing, true);
        setEnabled(document != nullptr);
    }
    if (document)
        connect(document, &Document::changeFinished, this, &DocumentPanel::refreshGuarded);
    refreshGuarded();
}

void DocumentPanel::refreshGuarded() {
    const QScopedValueRollback guard(m_refreshing, true);
    if (m_document)
        refresh();
}

} // namespace fuseyard
