#pragma once

#include "editor/docks/document_panel.h"
#include "editor/widgets/previewers.h"

namespace fuseyard {

class Form;

/// Shows the properties of the selected objects. While none is selected, it shows those of the map, level and layer.
class PropertiesPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit PropertiesPanel(Previewers previewers, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    Previewers m_previewers;
    Form* m_form;
    std::tuple<const Document*, int> m_shownLevel;
    int m_layerCount = 0; ///< That of the shown level.
};

} // namespace fuseyard
