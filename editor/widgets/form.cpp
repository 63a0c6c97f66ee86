#include "editor/widgets/form.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QWheelEvent>

namespace fuseyard {
namespace {

using Kind = FormRow::Kind;

/// A field that the wheel changes only once it has the focus, so scrolling the form edits nothing.
template <class Field>
class Steady : public Field {
public:
    explicit Steady(QWidget* parent) : Field(parent) { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Field::wheelEvent(event);
        else
            event->ignore();
    }
};

/// Shows 4 as "4", not "4.000".
class NumberField final : public Steady<QDoubleSpinBox> {
public:
    NumberField(const FormRow& row, QWidget* parent) : Steady(parent) {
        setDecimals(row.decimals);
        setRange(row.least, row.most);
        setKeyboardTracking(false);
        setButtonSymbols(QAbstractSpinBox::NoButtons);
    }

    QString textFromValue(double value) const override {
        return formatNumber(value).replace(u'.', locale().decimalPoint());
    }
};

bool sameShape(const FormRow& a, const FormRow& b) {
    return std::tie(a.kind, a.label, a.choices, a.least, a.most) ==
           std::tie(b.kind, b.label, b.choices, b.least, b.most);
}

} // namespace

FormRow numberRow(const QString& label, double value, double least, double most, int decimals,
                  std::function<void(const QString&)> apply) {
    return {Kind::Number, label, formatNumber(value), std::move(apply), {}, {}, least, most, decimals};
}

FormRow choiceRow(const QString& label, const QString& value, const QStringList& choices,
                  std::function<void(const QString&)> apply) {
    return {Kind::Choice, label, value, std::move(apply), {}, choices};
}

FormRow buttonsRow(const std::vector<std::pair<QString, std::function<void()>>>& buttons) {
    FormRow row{Kind::Buttons, {}, {}, [buttons](const QString& pressed) {
                    for (const auto& [label, act] : buttons)
                        if (label == pressed)
                            act();
                }};
    for (const auto& [label, act] : buttons)
        row.choices << label;
    return row;
}

FormRow rowFor(const QString& label, const FieldInfo& field, std::int32_t raw,
               std::function<void(const QString&)> apply) {
    QString words = label;
    words.replace(u'-', u' ');
    words = words.left(1).toUpper() + words.mid(1);
    FormRow row{Kind::Number, translated(qUtf8Printable(words)), field.format(raw), std::move(apply),
                translated(field.description)};
    if (field.type == FieldType::Flag) {
        row.kind = Kind::Flag;
    } else if (field.type == FieldType::Colour) {
        row.kind = Kind::Colour;
    } else if (field.type == FieldType::Choice) {
        row.kind = Kind::Choice;
        row.choices = QStringList(field.choices.begin(), field.choices.end());
    } else {
        row.least = field.format(field.least).toDouble();
        row.most = field.format(field.most).toDouble();
        row.decimals = field.type == FieldType::Length ? 3 : 0;
    }
    return row;
}

Form::Form(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(270);
}

void Form::setRows(std::vector<FormRow> rows) {
    const QScopedValueRollback guard(m_filling, true);
    const bool reshaped = !std::ranges::equal(rows, m_rows, sameShape);
    m_rows = std::move(rows);
    if (reshaped)
        build();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const QString& value = m_rows[index].value;
        if (auto* text = qobject_cast<QLineEdit*>(m_fields[index]); text && text->text() != value) {
            text->setText(value);
            text->home(false);
        } else if (auto* number = qobject_cast<QDoubleSpinBox*>(m_fields[index])) {
            // A spin box shows its special text at its minimum, so one below the range is lent for it.
            number->setSpecialValueText(value.isEmpty() ? tr("mixed") : QString());
            number->setMinimum(m_rows[index].least - int{value.isEmpty()});
            number->setValue(value.isEmpty() ? number->minimum() : value.toDouble());
        } else if (auto* flag = qobject_cast<QCheckBox*>(m_fields[index])) {
            flag->setCheckState(value.isEmpty() ? Qt::PartiallyChecked : value == "true" ? Qt::Checked : Qt::Unchecked);
            flag->setTristate(value.isEmpty());
        } else if (auto* choice = qobject_cast<QComboBox*>(m_fields[index])) {
            choice->setPlaceholderText(value.isEmpty() ? tr("mixed") : value);
            choice->setCurrentIndex(choice->findText(value));
        } else if (auto* colour = qobject_cast<QPushButton*>(m_fields[index])) {
            QPixmap sample(32, 32);
            sample.fill(value.isEmpty() ? Qt::transparent : QColor::fromString(value));
            colour->setIcon(sample);
            colour->setText(value.isEmpty() ? tr("mixed") : value);
        } else if (m_rows[index].kind == Kind::Counts) {
            for (int part = 0; QDoubleSpinBox * count : m_fields[index]->findChildren<QDoubleSpinBox*>()) {
                count->setValue(value.section(u'/', part, part).toDouble());
                ++part;
            }
        } else if (m_rows[index].kind == Kind::Note) {
            static_cast<QLabel*>(m_fields[index])->setText(value);
        }
    }
}

void Form::build() {
    // One of the old fields may be in the middle of the signal that led here.
    m_fields.clear();
    for (const QWidget* field : widget() ? widget()->findChildren<QWidget*>() : QWidgetList())
        field->disconnect(this);
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    auto* page = new QWidget(this);
    auto* layout = new QFormLayout(page);
    layout->setContentsMargins(10, 0, 10, 8);
    layout->setVerticalSpacing(4);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const FormRow& row = m_rows[index];
        auto* label = new QLabel(row.label, page);
        label->setTextFormat(Qt::PlainText);
        label->setToolTip(row.help);
        m_fields.push_back(row.kind == Kind::Heading || row.kind == Kind::Note ? label : makeField(index, page));
        if (row.kind == Kind::Heading)
            label->setProperty("role", "heading");
        label->setWordWrap(row.kind == Kind::Note);
        if (m_fields.back() == label || row.kind == Kind::Buttons) {
            label->setVisible(row.kind != Kind::Buttons);
            layout->addRow(m_fields.back());
            continue;
        }
        m_fields.back()->setAccessibleName(row.label);
        m_fields.back()->setToolTip(row.help);
        m_fields.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_fields.back()->setMinimumWidth(70);
        layout->addRow(label, m_fields.back());
    }
    setWidget(page);
}

QWidget* Form::makeField(std::size_t index, QWidget* page) {
    const FormRow& row = m_rows[index];
    if (row.kind == Kind::Flag) {
        auto* flag = new QCheckBox(page);
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
        constexpr auto changed = &QCheckBox::checkStateChanged;
#else
        constexpr auto changed = &QCheckBox::stateChanged;
#endif
        connect(flag, changed, this,
                [this, index](int state) { edited(index, state == Qt::Checked ? "true" : "false"); });
        return flag;
    }
    if (row.kind == Kind::Buttons) {
        auto* strip = new QWidget(page);
        auto* layout = new QHBoxLayout(strip);
        layout->setContentsMargins({});
        for (const QString& label : row.choices) {
            auto* button = new QPushButton(label, strip);
            connect(button, &QPushButton::clicked, this, [this, index, label] { edited(index, label); });
            layout->addWidget(button);
        }
        return strip;
    }
    if (row.kind == Kind::Counts)
        return makeCounts(index, page);
    if (row.kind == Kind::Colour) {
        auto* colour = new QPushButton(page);
        connect(colour, &QPushButton::clicked, this, [this, index] {
            const FormRow asked = m_rows[index];
            if (const QColor chosen = QColorDialog::getColor(QColor::fromString(asked.value), this); chosen.isValid())
                asked.apply(chosen.name());
        });
        return colour;
    }
    if (row.kind == Kind::Choice) {
        auto* choice = new Steady<QComboBox>(page);

        choice->addItems(row.choices);
        connect(choice, &QComboBox::textActivated, this, [this, index](const QString& text) { edited(index, text); });
        return choice;
    }
    if (row.kind == Kind::Number) {
        auto* number = new NumberField(row, page);
        connect(number, &QDoubleSpinBox::valueChanged, this, [this, index, least = row.least](double value) {
            if (value >= least)
                edited(index, formatNumber(value));
        });
        return number;
    }
    auto* text = new QLineEdit(page);
    connect(text, &QLineEdit::editingFinished, this, [this, index, text] { edited(index, text->text()); });
    return text;
}

QWidget* Form::makeCounts(std::size_t index, QWidget* page) {
    const FormRow& row = m_rows[index];
    auto* strip = new QWidget(page);
    auto* layout = new QHBoxLayout(strip);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (qsizetype part = 0; part < row.choices.size(); ++part) {
        auto* count = new NumberField(row, strip);
        count->setAccessibleName(row.choices[part] + u' ' + row.label);
        count->setToolTip(row.choices[part]);
        count->setMinimumWidth(30);
        layout->addWidget(count);
        connect(count, &QDoubleSpinBox::valueChanged, this, [this, index, part](double value) {
            QStringList counts = m_rows[index].value.split(u'/');
            counts[part] = formatNumber(value);
            edited(index, counts.join(u'/'));
        });
    }
    return strip;
}

void Form::edited(std::size_t index, const QString& value) {
    if (m_filling || m_rows[index].value == value)
        return;
    // A copy: applying replaces the rows.
    const auto apply = m_rows[index].apply;
    apply(value);
}

} // namespace fuseyard
