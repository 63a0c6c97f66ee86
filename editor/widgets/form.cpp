#include "editor/widgets/form.h"

#include "editor/widgets/paragraph_edit.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextDocument>
#include <QTimer>
#include <QWheelEvent>

namespace fuseyard {
namespace {

/// A field that the wheel changes only once it has the focus, so scrolling the form edits nothing.
template <typename Field>
class WheelGuarded : public Field {
public:
    explicit WheelGuarded(QWidget* parent) : Field(parent) { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Field::wheelEvent(event);
        else
            event->ignore();
    }
};

/// Shows 4 as "4", not "4.000".
class NumberField final : public WheelGuarded<QDoubleSpinBox> {
public:
    NumberField(const FormRow& row, QWidget* parent) : WheelGuarded(parent) {
        setDecimals(row.decimals);
        setRange(row.least, row.most);
        if (!row.unit.isEmpty())
            setSuffix(u' ' + row.unit);
        setKeyboardTracking(false);
        setButtonSymbols(QAbstractSpinBox::NoButtons);
    }

    QString textFromValue(double value) const override {
        return formatNumber(value).replace(u'.', locale().decimalPoint());
    }
};

/// Whether the value would be cut off in a field beside its label.
bool needsWholeWidth(const FormRow& row, const QFontMetrics& metrics) {
    constexpr int widestInAField = 88;
    const auto isLong = [&](const QString& text) { return metrics.horizontalAdvance(text) > widestInAField; };
    if (row.kind == FormRow::Kind::Choice)
        return std::ranges::any_of(row.choices, isLong);
    return (row.kind == FormRow::Kind::Text || row.kind == FormRow::Kind::Picker) && isLong(row.value);
}

bool needSameWidgets(const FormRow& a, const FormRow& b) {
    return std::tie(a.kind, a.label, a.choices, a.least, a.most, a.isWide, a.hasLines, a.isMuted) ==
           std::tie(b.kind, b.label, b.choices, b.least, b.most, b.isWide, b.hasLines, b.isMuted);
}

} // namespace

Form::Form(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(264);
}

void Form::setRows(std::vector<FormRow> rows, bool keepsTyping) {
    const QScopedValueRollback guard(m_filling, true);
    for (FormRow& row : rows)
        row.isWide = row.isWide || needsWholeWidth(row, fontMetrics());
    std::vector<FormRow> oldRows;
    if (std::ranges::equal(rows, m_rows, needSameWidgets))
        oldRows = std::exchange(m_rows, std::move(rows));
    else
        rebuild(std::move(rows));
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const bool isUnchanged = !oldRows.empty() && oldRows[index].value == m_rows[index].value;
        if (!keepsTyping || !isUnchanged || !m_fields[index]->hasFocus())
            showValue(m_rows[index], m_fields[index]);
    }
}

void Form::scrollToHeading(const QString& label) {
    const auto heading = std::ranges::find_if(
        m_rows, [&](const FormRow& row) { return row.kind == FormRow::Kind::Heading && row.label == label; });
    if (heading == m_rows.end())
        return;
    // The rows get their places only once the event loop has laid them out.
    const QWidget* field = m_fields[static_cast<std::size_t>(heading - m_rows.begin())];
    QTimer::singleShot(0, field, [this, field] { verticalScrollBar()->setValue(field->y()); });
}

void Form::rebuild(std::vector<FormRow> rows) {
    const bool hasSameSubject = !rows.empty() && !m_rows.empty() && rows.front().label == m_rows.front().label;
    const int scrolled = verticalScrollBar()->value();
    const auto focused = std::ranges::find_if(m_fields, &QWidget::hasFocus);
    const QString focusedName = focused != m_fields.end() ? (*focused)->accessibleName() : QString();
    m_rows = std::move(rows);
    build();
    if (!hasSameSubject)
        return;
    const auto successor = std::ranges::find(m_fields, focusedName, &QWidget::accessibleName);
    if (!focusedName.isEmpty() && successor != m_fields.end())
        (*successor)->setFocus();
    verticalScrollBar()->setValue(scrolled);
}

void Form::showValue(const FormRow& row, QWidget* field) {
    const QString& value = row.value;
    const bool isMixed = value.isEmpty();
    // A text may be too long even for the whole width.
    if (row.kind == FormRow::Kind::Text && row.isWide && !row.hasLines)
        field->setToolTip(Qt::convertFromPlainText((value + u'\n' + row.help).trimmed(), Qt::WhiteSpaceNormal));
    if (auto* text = qobject_cast<QLineEdit*>(field); text && text->text() != value) {
        text->setText(value);
        text->home(false);
    } else if (auto* paragraph = qobject_cast<ParagraphEdit*>(field); paragraph && paragraph->toPlainText() != value) {
        paragraph->setPlainText(value);
    } else if (auto* number = qobject_cast<QDoubleSpinBox*>(field)) {
        // A spin box shows its special text at its minimum, so the minimum is lowered to a value that is not allowed.
        number->setSpecialValueText(isMixed ? tr("mixed") : QString());
        number->setMinimum(isMixed ? row.least - 1 : row.least);
        number->setValue(isMixed ? number->minimum() : value.toDouble());
    } else if (auto* flag = qobject_cast<QCheckBox*>(field)) {
        const Qt::CheckState state = value == "true" ? Qt::Checked : Qt::Unchecked;
        flag->setCheckState(isMixed ? Qt::PartiallyChecked : state);
        flag->setTristate(isMixed);
    } else if (auto* choice = qobject_cast<QComboBox*>(field)) {
        choice->setPlaceholderText(isMixed ? tr("mixed") : value);
        choice->setCurrentIndex(choice->findText(value));
    } else if (row.kind == FormRow::Kind::Picker) {
        // A single ampersand would mark a shortcut.
        static_cast<QPushButton*>(field)->setText(isMixed ? tr("mixed") : excerpt(value).replace(u'&', "&&"));
    } else if (auto* colour = qobject_cast<QPushButton*>(field)) {
        QPixmap sample(32, 32);
        sample.fill(isMixed ? Qt::transparent : QColor::fromString(value));
        colour->setIcon(sample);
        colour->setText(isMixed ? tr("mixed") : value);
    } else if (row.kind == FormRow::Kind::Counts) {
        const QList<QDoubleSpinBox*> counts = field->findChildren<QDoubleSpinBox*>();
        for (qsizetype part = 0; part < counts.size(); ++part)
            counts[part]->setValue(value.section(u'/', part, part).toDouble());
    } else if (row.kind == FormRow::Kind::Note) {
        static_cast<QLabel*>(field)->setText(value);
    }
}

void Form::build() {
    m_fields.clear();
    // The old page is deleted later, because one of its fields may be emitting the signal that led here.
    if (QWidget* old = widget()) {
        for (const QWidget* field : old->findChildren<QWidget*>())
            field->disconnect(this);
        takeWidget();
        old->setParent(this);
        old->deleteLater();
    }
    auto* page = new QWidget(this);
    auto* layout = new QFormLayout(page);
    layout->setContentsMargins(10, 0, 10, 8);
    layout->setVerticalSpacing(4);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_fields.push_back(addRow(index, *layout));
    setWidget(page);
}

QWidget* Form::addRow(std::size_t index, QFormLayout& layout) {
    // A longer label is wrapped, so that it cannot push its field out of the panel.
    constexpr int widestLabel = 112;
    const FormRow& row = m_rows[index];
    QWidget* page = layout.parentWidget();
    const auto makeLabel = [&] {
        auto* label = new QLabel(row.label, page);
        label->setTextFormat(Qt::PlainText);
        label->setToolTip(row.help);
        return label;
    };
    if (row.kind == FormRow::Kind::Heading || row.kind == FormRow::Kind::Note) {
        QLabel* label = makeLabel();
        if (row.kind == FormRow::Kind::Heading || row.isMuted)
            label->setProperty("role", row.isMuted ? "hint" : "heading");
        label->setText(row.kind == FormRow::Kind::Note ? row.value : row.label);
        label->setWordWrap(true);
        label->setMinimumWidth(widestLabel);
        layout.addRow(label);
        return label;
    }
    QWidget* field = makeField(index, page);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(70);
    if (row.kind == FormRow::Kind::Buttons) {
        layout.addRow(field);
        return field;
    }
    field->setAccessibleName(row.label);
    field->setToolTip(row.help);
    if (row.isWide) {
        if (auto* flag = qobject_cast<QCheckBox*>(field))
            flag->setText(row.label);
        else
            layout.addRow(makeLabel());
        layout.addRow(field);
        return field;
    }
    QLabel* label = makeLabel();
    if (label->sizeHint().width() > widestLabel) {
        label->setWordWrap(true);
        label->setFixedWidth(widestLabel);
    }
    layout.addRow(label, field);
    return field;
}

QWidget* Form::makeField(std::size_t index, QWidget* page) {
    const FormRow& row = m_rows[index];
    if (row.kind == FormRow::Kind::Flag)
        return makeCheckBox(index, page);
    if (row.kind == FormRow::Kind::Buttons)
        return makeButtons(index, page);
    if (row.kind == FormRow::Kind::Counts)
        return makeCounts(index, page);
    if (row.kind == FormRow::Kind::Picker)
        return makePicker(index, page);
    if (row.kind == FormRow::Kind::Colour) {
        auto* colour = new QPushButton(page);
        connect(colour, &QPushButton::clicked, this, [this, index] {
            const FormRow asked = m_rows[index];
            const QColor chosen = QColorDialog::getColor(QColor::fromString(asked.value), this);
            if (chosen.isValid())
                asked.apply(chosen.name());
        });
        return colour;
    }
    if (row.kind == FormRow::Kind::Choice) {
        auto* choice = new WheelGuarded<QComboBox>(page);
        choice->addItems(row.choices);
        choice->view()->setMinimumWidth(choice->view()->sizeHintForColumn(0));
        connect(choice, &QComboBox::textActivated, this, [this, index](const QString& text) { edited(index, text); });
        return choice;
    }
    if (row.kind == FormRow::Kind::Number) {
        auto* number = new NumberField(row, page);
        connect(number, &QDoubleSpinBox::valueChanged, this, [this, index, least = row.least](double value) {
            if (value >= least)
                edited(index, formatNumber(value));
        });
        return number;
    }
    if (row.hasLines) {
        auto* paragraph = new ParagraphEdit(page);
        connect(paragraph, &ParagraphEdit::editingFinished, this,
                [this, index, paragraph] { edited(index, paragraph->toPlainText()); });
        return paragraph;
    }
    auto* text = new QLineEdit(page);
    connect(text, &QLineEdit::editingFinished, this, [this, index, text] { edited(index, text->text()); });
    return text;
}

QWidget* Form::makeCheckBox(std::size_t index, QWidget* page) {
    auto* flag = new QCheckBox(page);
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    constexpr auto changed = &QCheckBox::checkStateChanged;
#else
    constexpr auto changed = &QCheckBox::stateChanged;
#endif
    connect(flag, changed, this, [this, index](int state) { edited(index, state == Qt::Checked ? "true" : "false"); });
    return flag;
}

QWidget* Form::makeButtons(std::size_t index, QWidget* page) {
    auto* strip = new QWidget(page);
    auto* layout = new QHBoxLayout(strip);
    layout->setContentsMargins({});
    for (const QString& label : m_rows[index].choices) {
        auto* button = new QPushButton(label, strip);
        connect(button, &QPushButton::clicked, this, [this, index, label] { edited(index, label); });
        layout->addWidget(button);
    }
    return strip;
}

QWidget* Form::makePicker(std::size_t index, QWidget* page) {
    auto* button = new QPushButton(page);
    button->setProperty("role", "picker");
    connect(button, &QPushButton::clicked, this, [this, index] {
        // This is a copy, because calling it replaces the rows.
        const FormRow asked = m_rows[index];
        asked.apply(asked.value);
    });
    return button;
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
    // This is a copy, because calling it replaces the rows.
    const auto apply = m_rows[index].apply;
    apply(value);
}

} // namespace fuseyard
