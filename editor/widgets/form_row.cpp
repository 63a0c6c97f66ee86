#include "editor/widgets/form_row.h"

namespace fuseyard {

FormRow headingRow(const QString& title) {
    return {.kind = FormRow::Kind::Heading, .label = title};
}

FormRow noteRow(const QString& text) {
    return {.kind = FormRow::Kind::Note, .label = {}, .value = text};
}

FormRow textRow(const QString& label, const QString& value, FormRow::Setter apply, const QString& help) {
    return {.kind = FormRow::Kind::Text, .label = label, .value = value, .apply = std::move(apply), .help = help};
}

FormRow flagRow(const QString& label, bool value, FormRow::Setter apply, const QString& help) {
    return {.kind = FormRow::Kind::Flag,
            .label = label,
            .value = value ? "true" : "false",
            .apply = std::move(apply),
            .help = help};
}

FormRow numberRow(const QString& label, double value, double least, double most, int decimals, FormRow::Setter apply) {
    return {.kind = FormRow::Kind::Number,
            .label = label,
            .value = formatNumber(value),
            .apply = std::move(apply),
            .least = least,
            .most = most,
            .decimals = decimals};
}

FormRow choiceRow(const QString& label, const QString& value, const QStringList& choices, FormRow::Setter apply) {
    return {
        .kind = FormRow::Kind::Choice, .label = label, .value = value, .apply = std::move(apply), .choices = choices};
}

FormRow pickerRow(const QString& label, const QString& value, std::function<void()> pick, const QString& help) {
    const auto apply = [pick = std::move(pick)](const QString&) { pick(); };
    return {.kind = FormRow::Kind::Picker, .label = label, .value = value, .apply = apply, .help = help};
}

FormRow buttonsRow(const std::vector<std::pair<QString, std::function<void()>>>& buttons) {
    FormRow row{.kind = FormRow::Kind::Buttons, .label = {}};
    for (const auto& [label, onPressed] : buttons)
        row.choices << label;
    row.apply = [buttons](const QString& pressed) {
        for (const auto& [label, onPressed] : buttons)
            if (label == pressed)
                onPressed();
    };
    return row;
}

FormRow fieldRow(const QString& name, const FieldInfo& field, std::int32_t raw, FormRow::Setter apply) {
    QString words = name;
    words.replace(u'-', u' ');
    words = words.left(1).toUpper() + words.mid(1);
    FormRow row{.kind = FormRow::Kind::Number,
                .label = translated(qUtf8Printable(words)),
                .value = field.format(raw),
                .apply = std::move(apply),
                .help = translated(field.description)};
    if (field.type == FieldType::Flag) {
        row.kind = FormRow::Kind::Flag;
    } else if (field.type == FieldType::Colour) {
        row.kind = FormRow::Kind::Colour;
    } else if (field.holdsTextKey()) {
        row.kind = FormRow::Kind::Text;
    } else if (field.type == FieldType::Choice) {
        row.kind = FormRow::Kind::Choice;
        row.choices = QStringList(field.choices.begin(), field.choices.end());
    } else {
        row.least = field.format(field.least).toDouble();
        row.most = field.format(field.most).toDouble();
        row.decimals = field.type == FieldType::Length ? 3 : 0;
    }
    return row;
}

} // namespace fuseyard
