#pragma once

#include "editor/docks/document_panel.h"
#include "editor/widgets/form.h"

namespace fuseyard {

/// The selected objects' properties; or, with none selected, those of the map, the level and the layer.
class PropertiesPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit PropertiesPanel(QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    using Rows = std::vector<FormRow>;
    using Setter = std::function<void(const QString&)>;

    /// What a row calls to make one undo step.
    Setter editing(const QString& label, std::function<void(Map&, const QString&)> apply);
    Setter editingLevel(const QString& label, std::function<void(Level&, const QString&)> apply);
    Setter editingSelection(const QString& label, std::function<void(Object&, const QString&)> apply);

    void addObjectRows(Rows& rows);
    /// Those that no field declares, such as another editor's.
    static void addFreeRows(Rows& rows, const Properties& properties,
                            const std::function<Setter(const QString&)>& setterOf);
    void addMapRows(Rows& rows);
    void addTableRows(Rows& rows, const struct MapTable& table);
    void addLevelRows(Rows& rows);
    void addLayerRows(Rows& rows);
    void addSettingRows(Rows& rows);

    Form* m_form;
};

} // namespace fuseyard
