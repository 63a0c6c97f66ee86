#pragma once

#include "editor/widgets/form_row.h"

#include <QScrollArea>

class QFormLayout;

namespace fuseyard {

/// Shows rows as fields. While only their values change, it keeps its widgets, and so the focus.
class Form final : public QScrollArea {
    Q_OBJECT

public:
    explicit Form(QWidget* parent = nullptr);

    /// With `keepsTyping`, the field that has the focus is left alone unless its value has changed.
    void setRows(std::vector<FormRow> rows, bool keepsTyping = false);
    /// Scrolls so that the rows under that heading are in view.
    void scrollToHeading(const QString& label);

private:
    void build();
    /// Builds, and keeps the scroll position and the focus if the rows are still about the same thing.
    void rebuild(std::vector<FormRow> rows);
    QWidget* addRow(std::size_t index, QFormLayout& layout);
    void showValue(const FormRow& row, QWidget* field);
    QWidget* makeField(std::size_t index, QWidget* page);
    QWidget* makeCheckBox(std::size_t index, QWidget* page);
    QWidget* makeButtons(std::size_t index, QWidget* page);
    QWidget* makePicker(std::size_t index, QWidget* page);
    QWidget* makeCounts(std::size_t index, QWidget* page);
    void edited(std::size_t index, const QString& value);

    std::vector<FormRow> m_rows;
    std::vector<QWidget*> m_fields;
    bool m_filling = false; ///< While this is set, changes to the fields are not the designer's.
};

} // namespace fuseyard
