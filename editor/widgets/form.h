#pragma once

#include "editor/widgets/form_row.h"

#include <QScrollArea>

namespace fuseyard {

/// Shows rows as fields. While only their values change, it keeps its widgets, and so the focus.
class Form final : public QScrollArea {
    Q_OBJECT

public:
    explicit Form(QWidget* parent = nullptr);

    void setRows(std::vector<FormRow> rows);

private:
    void build();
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
