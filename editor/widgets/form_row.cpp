#include "editor/widgets/form_row.h"

#include "gamecore/base/geometry.h"

namespace fuseyard {
namespace {

bool countsTicks(const FieldInfo& field) {
    return field.type == FieldType::Integer &&
           (QLatin1String(field.name).contains(QLatin1String("ticks"), Qt::CaseInsensitive) ||
            QLatin1String(field.description).startsWith(QLatin1String("Ticks")));
}

} // namespace

FormRow inSeconds(FormRow row) {
    // Two decimals tell all ticks apart.
    const auto secondsOf = [](double ticks) { return std::round(ticks * 100 / ticksPerSecond) / 100; };
    row.value = formatNumber(secondsOf(row.value.toDouble()));
    row.least = secondsOf(row.least);
    row.most = secondsOf(row.most);
    row.decimals = 2;
    row.unit = phrase("s");
    row.apply = [setTicks = std::move(row.apply)](const QString& seconds) {
        setTicks(QString::number(qRound(seconds.toDouble() * ticksPerSecond)));
    };
    return row;
}

FormRow headingRow(const QString& title) {
    return {.kind = FormRow::Kind::Heading, .label = title};
}

FormRow noteRow(const QString& text) {
    return {.kind = FormRow::Kind::Note, .label = {}, .value = text};
}

FormRow hintRow(const QString& text) {
    FormRow row = noteRow(text);
    row.isMuted = true;
    return row;
}

FormRow paragraphRow(const QString& label, const QString& value, FormRow::Setter apply, const QString& help) {
    FormRow row = textRow(label, value, std::move(apply), help);
    row.isWide = true;
    row.hasLines = true;
    return row;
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

FormRow listRow(const QString& label, const std::optional<QString>& value,
                const std::vector<std::pair<QString, QString>>& entries, FormRow::Setter apply) {
    QStringList values;
    QStringList choices;
    for (const auto& [each, words] : entries) {
        // A choice is known by its words, so equal ones are numbered.
        QString choice = words;
        for (int number = 2; choice.isEmpty() || choices.contains(choice); ++number)
            choice = QString("%1 (%2)").arg(words).arg(number);
        values << each;
        choices << choice;
    }
    const auto choose = [values, choices, apply = std::move(apply)](const QString& choice) {
        apply(values.value(choices.indexOf(choice)));
    };
    FormRow row = choiceRow(label, value ? choices.value(values.indexOf(*value)) : QString(), choices, choose);
    row.isWide = true;
    return row;
}

QString labelForName(const QString& name) {
    QString words;
    for (const QChar letter : name.section(u'.', -1)) {
        if (letter.isUpper())
            words += QString(u' ') + letter.toLower();
        else
            words += letter == u'_' || letter == u'-' ? QChar(u' ') : letter;
    }
    words = words.trimmed();
    return words.left(1).toUpper() + words.mid(1);
}

FormRow fieldRow(const QString& name, const FieldInfo& field, std::int32_t raw, FormRow::Setter apply) {
    Q_ASSERT(!field.holdsTextKey());
    FormRow row{.kind = FormRow::Kind::Number,
                .label = translated(qUtf8Printable(labelForName(name))),
                .value = field.format(raw),
                .apply = std::move(apply),
                .help = translated(field.description)};
    if (field.type == FieldType::Flag) {
        row.kind = FormRow::Kind::Flag;
    } else if (field.type == FieldType::Colour) {
        row.kind = FormRow::Kind::Colour;
    } else if (field.type == FieldType::Choice) {
        row.kind = FormRow::Kind::Choice;
        row.choices = QStringList(field.choices.begin(), field.choices.end());
    } else {
        row.least = field.format(field.least).toDouble();
        row.most = field.format(field.most).toDouble();
        row.decimals = field.type == FieldType::Length ? 3 : 0;
    }
    if (!countsTicks(field))
        return row;
    // Files and scripts count in ticks, and the field's name and description are written for them.
    const auto reworded = [](QString text) {
        return translated(qUtf8Printable(text.replace("ticks", "time").replace("Ticks", "Time")));
    };
    row.label = reworded(labelForName(name));
    row.help = reworded(field.description);
    return inSeconds(std::move(row));
}

} // namespace fuseyard
