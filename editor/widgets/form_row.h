#pragma once

#include "gamecore/base/field.h"

#include <QStringList>

#include <functional>

namespace fuseyard {

/// Describes one line of a Form. Values are text, as they are in a map's file.
struct FormRow {
    /// A row of Counts has a whole number for each of `choices`. Its value has slashes between them.
    enum class Kind : std::uint8_t { Heading, Text, Number, Flag, Choice, Colour, Note, Buttons, Counts, Picker };
    /// Is called with the new value, or with the label of the button that was pressed.
    using Setter = std::function<void(const QString&)>;

    Kind kind = Kind::Heading;
    QString label;
    QString value = {}; ///< An empty value stands for several that differ.
    Setter apply = {};
    QString help = {};
    QStringList choices = {};
    double least = 0;
    double most = 0;
    int decimals = 0;
    QString unit = {}; ///< It stands after a number.
    /// The row takes the form's whole width. A field then stands below its label, and a check box in front of it.
    bool isWide = false;
    bool hasLines = false; ///< A text may have several lines.
    bool isMuted = false;  ///< A note is drawn in a quiet colour.
};

using FormRows = std::vector<FormRow>;

FormRow headingRow(const QString& title);
FormRow noteRow(const QString& text);
/// A quiet note that explains the row above it.
FormRow hintRow(const QString& text);
FormRow paragraphRow(const QString& label, const QString& value, FormRow::Setter apply, const QString& help);
FormRow textRow(const QString& label, const QString& value, FormRow::Setter apply, const QString& help = {});
FormRow flagRow(const QString& label, bool value, FormRow::Setter apply, const QString& help = {});
FormRow numberRow(const QString& label, double value, double least, double most, int decimals, FormRow::Setter apply);
/// Turns the row for a number of ticks into one that shows and takes seconds.
FormRow inSeconds(FormRow row);
FormRow choiceRow(const QString& label, const QString& value, const QStringList& choices, FormRow::Setter apply);
/// A button that shows `value`. `pick` lets the designer choose another.
FormRow pickerRow(const QString& label, const QString& value, std::function<void()> pick, const QString& help = {});
FormRow buttonsRow(const std::vector<std::pair<QString, std::function<void()>>>& buttons);
/// A wide list in which each entry is a pair of a value and the words that are shown for it. Nothing is shown as chosen
/// if `value` is not among them.
FormRow listRow(const QString& label, const std::optional<QString>& value,
                const std::vector<std::pair<QString, QString>>& entries, FormRow::Setter apply);

/// Turns "reset-ticks", "reset_ticks" and "switch.resetTicks" into "Reset ticks".
QString labelForName(const QString& name);
/// Returns the row for a declared field that holds a number, a flag, a choice or a colour.
FormRow fieldRow(const QString& name, const FieldInfo& field, std::int32_t raw, FormRow::Setter apply);

} // namespace fuseyard
