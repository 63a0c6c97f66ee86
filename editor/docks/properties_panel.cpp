#include "editor/docks/properties_panel.h"

#include "editor/docks/map_rows.h"
#include "editor/docks/object_rows.h"
#include "editor/widgets/form.h"
#include "gamecore/base/indexing.h"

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
    m_form->setRows(document().selection().objects.isEmpty() ? rowsForMap(setters) : rowsForSelectedObjects(setters),
                    document().isShowingOthersWork());

    const decltype(m_shownLevel) level{&document(), document().levelIndex()};
    const int layerCount = countOf(document().level().layers);
    const bool gainedLayer = level == m_shownLevel && layerCount > m_layerCount;
    m_shownLevel = level;
    m_layerCount = layerCount;
    // Only a layer that the designer has just made is empty. Undoing and painting can add layers too.
    if (gainedLayer && !document().isShowingOthersWork() &&
        document().layer().tiles == TileGrid(document().level().size))
        m_form->scrollToHeading(phrase("Layer"));
}

} // namespace fuseyard
