#include "editor/docks/properties_panel.h"

#include "editor/docks/map_rows.h"
#include "editor/docks/object_rows.h"
#include "editor/widgets/form.h"

#include <QBoxLayout>

namespace fuseyard {

PropertiesPanel::PropertiesPanel(Previewers previewers, QWidget* parent)
    : DocumentPanel(parent), m_previewers(previewers), m_form(new Form(this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_form);
}

void PropertiesPanel::refresh() {
    const SetterFactory setters(document(), m_previewers, [this] { return refreshing() || !hasDocument(); });
    m_form->setRows(document().selection().objects.isEmpty() ? rowsForMap(setters) : rowsForSelectedObjects(setters));
}

} // namespace fuseyard
