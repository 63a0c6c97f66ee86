#pragma once

#include "gamecore/base/field.h"

#include <QScrollArea>

#include <functional>

namespace fuseyard {

/// One line of a form. Values are text, as they are in a map's file. An empty one stands for several that differ.
struct FormRow {
    /// Counts has a whole number for each of `choices`, with slashes between them.
    enum class Kind : std::uint8_t { Heading, Text, Number, Flag, Choice, Colour, Note, Buttons, Counts };

    Kind kind = Kind::Heading;
    QString label;
    QString value = {};
    std::function<void(const QString&)> apply = {};
    QString help = {};
    QStringList choices = {};
    double least = 0;
    double most = 0;
    int decimals = 0;
};

FormRow numberRow(const QString& label, double value, double least, double most, int decimals,
                  std::function<void(const QString&)> apply);
FormRow choiceRow(const QString& label, const QString& value, const QStringList& choices,
                  std::function<void(const QString&)> apply);
FormRow buttonsRow(const std::vector<std::pair<QString, std::function<void()>>>& buttons);
/// The row for a declared field. `label` is its name, which is put into words.
FormRow rowFor(const QString& label, const FieldInfo& field, std::int32_t raw,
               std::function<void(const QString&)> apply);

/// Shows rows as fields. While the rows keep their shape it keeps its widgets, and so the focus.
class Form final : public QScrollArea {
    Q_OBJECT

public:
    explicit Form(QWidget* parent = nullptr);

    void setRows(std::vector<FormRow> rows);

private:
    void build();
    QWidget* makeField(std::size_t index, QWidget* page);
    QWidget* makeCounts(std::size_t index, QWidget* page);
    void edited(std::size_t index, const QString& value);

    std::vector<FormRow> m_rows;
    std::vector<QWidget*> m_fields;
    bool m_filling = false;
};

} // namespace fuseyard
